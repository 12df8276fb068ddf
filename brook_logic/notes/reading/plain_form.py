"""The plain form: a list of seats, then a line for each question and guess. This part finds the rounds."""

from collections.abc import Iterator

from brook_logic.notes.problems import LineError, Remarks, quoted, refusal
from brook_logic.notes.reading.chat import cleaned, speaker_of_block, without_prefix
from brook_logic.notes.reading.draft import Draft
from brook_logic.notes.reading.header import is_spaced_header
from brook_logic.notes.reading.headings import RuleBook, read_heading
from brook_logic.notes.reading.keywords import Line, after_keyword
from brook_logic.notes.reading.plain_round import RoundReader
from brook_logic.notes.reading.words import words
from brook_logic.notes.records import Notes

_EXAMPLE = '"seats: me, Ana 7S, Ben 9D"'


class _Block:
    """The lines of one round."""

    def __init__(self, draft: Draft, has_heading: bool) -> None:
        self.draft, self.has_heading = draft, has_heading
        self.lines: list[Line] = []
        self.seats_lines: list[Line] = []


def read_plain(raw_lines: list[str]) -> Notes:
    remarks, rules = Remarks(), RuleBook()
    lines, note_taker = _without_note_taker(_lines(raw_lines))
    blocks = _blocks(lines, remarks)
    if not any(block.seats_lines for block in blocks):
        for line in filter(lambda line: is_spaced_header(line.said), lines):
            raise refusal(
                "this table has only spaces between its columns, so an empty cell cannot be seen. "
                "Paste it straight from the spreadsheet, or save it as CSV.",
                line.number,
            )
        from brook_logic.notes.reading.bare_seats import offer_of_seats

        if offer := offer_of_seats(lines):
            raise refusal(f"the notes do not say who played. {offer[1]}", offer[0])
        raise refusal(
            f"the notes do not say who played. Begin with a line such as {_EXAMPLE}, or with a table's "
            'header, "round,player,card,question,target,answer,guess".',
            lines[0].number if lines else 1,
        )
    rounds, reader = [], None
    for block in blocks:
        seats_lines = block.seats_lines
        for extra in seats_lines[1:2]:
            remarks.refuse(
                extra.number,
                f"this round already has its seats, on line {seats_lines[0].number}. "
                f'If a new round begins here, put "round {block.draft.number + 1}" above this line.',
            )
            block.lines = [line for line in block.lines if line.number < extra.number]
        if seats_lines:
            reader = RoundReader(block.draft, remarks, rules, note_taker, reader)
            reader.read(block.lines, seats_lines[0], is_last=block is blocks[-1])
            rounds.append(block.draft.finish(remarks))
        elif block.lines:
            message = (
                f"round {block.draft.number} has no seats. Add a line such as {_EXAMPLE} with its cards."
            )
            remarks.refuse(block.draft.line, message)
    remarks.raise_any()
    return Notes(tuple(rounds), rules.rules, tuple(map(str, remarks.warnings)))


def _lines(raw_lines: list[str]) -> list[Line]:
    # A heading in Markdown begins like a comment.
    texts = (
        raw.strip() if raw.lstrip().startswith("#") and read_heading(words(raw)) else cleaned(raw)
        for raw in raw_lines
    )
    filled = [(number, text, speaker_of_block(text)) for number, text in enumerate(texts, 1) if text]
    lines, speaker = [], None
    for at, (number, whole, name) in enumerate(filled):
        # With no message under it, it is rather an entry that ends in a time.
        if name and at + 1 < len(filled) and not filled[at + 1][2]:
            speaker = name
            continue
        text, is_stamped = without_prefix(whole)
        heading, rest = _without_heading(text)
        if heading:
            lines.append(Line(number, heading, words(heading)))
            text = rest
        if text.strip("-=_*~,;|.> \t"):
            text = f"{speaker}: {text}" if speaker else text
            lines.append(Line(number, text, words(text), opens_message=is_stamped or bool(speaker)))
    return lines


def _without_heading(text: str) -> tuple[str, str]:
    """The two parts of "Round 2: seats: ...", whose heading would otherwise pass for a sender."""
    for mark in (":", " - ") if text[:1] in "rRoO" else ():
        heading, _, rest = text.partition(mark)
        if rest and read_heading(words(heading)) and after_keyword(Line(0, rest, words(rest)), "seats"):
            return heading, rest.strip()
    return "", text


def _without_note_taker(lines: list[Line]) -> tuple[list[Line], str | None]:
    """In a chat, whoever posts the seats is the note-taker. Their name comes off the lines that they post."""
    for line in lines:
        if after_keyword(line, "seats") is not None:
            break
        sender, rest = line.without_sender()
        if sender and ":" in rest.text and after_keyword(rest, "seats") is not None:
            return list(_signed_by_others(lines, sender)), sender
    return lines, None


def _signed_by_others(lines: list[Line], note_taker: str) -> Iterator[Line]:
    """A message may run over several lines, of which only the first names its sender."""
    poster = note_taker
    for line in lines:
        sender, rest = line.without_sender()
        if line.opens_message and sender:
            poster = sender
        if sender != note_taker and poster != note_taker:
            text = line.text if line.opens_message else f"{poster}: {line.text}"
            yield Line(line.number, text, words(text), opens_message=True)
        elif text := without_prefix(rest.text)[0] if sender == note_taker else line.text:
            yield Line(line.number, text, words(text), by_note_taker=True)


def _blocks(lines: list[Line], remarks: Remarks) -> list[_Block]:
    blocks = [_Block(Draft(1, lines[0].number if lines else 1), has_heading=False)]
    for line in lines:
        heading, block = read_heading(line.said), blocks[-1]
        if heading is None:
            block.lines.append(line)
            if after_keyword(line, "seats") is not None:
                block.seats_lines.append(line)
            continue
        number, overtime = heading
        has_begun = bool(block.seats_lines)
        if not has_begun and (not block.has_heading or number is None or not block.lines):
            # What stands above the first heading, such as a title or the rules, belongs to its round.
            block.draft.number = block.draft.number if number is None else number
            block.draft.line, block.has_heading = line.number, True
            block.draft.overtime |= overtime
        elif (
            not block.has_heading and number == 1 and after_keyword(block.lines[-1], "seats", "won", "rules")
        ):
            block.has_heading = True
        else:
            number = block.draft.number + 1 if number is None else number
            blocks.append(_Block(Draft(number, line.number, overtime), has_heading=True))
        try:
            _check_order(line, blocks)
        except LineError as error:
            remarks.refuse(line.number, error)
    return blocks


def _check_order(heading: Line, blocks: list[_Block]) -> None:
    if len(blocks) > 1 and blocks[-1].draft.number <= (before := blocks[-2].draft.number):
        raise LineError(
            f"{quoted(heading.text)} comes after round {before}. Number the rounds upward, "
            "and give each game a file of its own."
        )
