"""The plain form: a list of seats, then a line for each question and guess. This part finds the rounds."""

from dataclasses import dataclass, field

from brook_logic.notes.problems import LineError, Remarks, quoted, refusal
from brook_logic.notes.reading.chat import cleaned, speaker_of_block, without_prefix
from brook_logic.notes.reading.draft import Draft
from brook_logic.notes.reading.headings import RuleBook, read_heading
from brook_logic.notes.reading.keywords import Line, after_keyword
from brook_logic.notes.reading.plain_round import RoundReader
from brook_logic.notes.reading.words import words
from brook_logic.notes.records import Notes

_EXAMPLE = '"seats: me, Ana 7S, Ben 9D"'


@dataclass
class _Block:
    """The lines of one round."""

    draft: Draft
    has_heading: bool
    lines: list[Line] = field(default_factory=list)

    def seats_lines(self) -> list[Line]:
        return [line for line in self.lines if after_keyword(line, "seats") is not None]


def read_plain(raw_lines: list[str]) -> Notes:
    remarks, rules = Remarks(), RuleBook()
    lines, note_taker = _without_note_taker(_lines(raw_lines))
    blocks = _blocks(lines, remarks)
    if not any(block.seats_lines() for block in blocks):
        raise refusal(
            f"the notes do not say who played. Begin with a line such as {_EXAMPLE}, or with a table's "
            'header, "round,player,card,question,target,answer,guess".',
            lines[0].number if lines else 1,
        )
    rounds, reader = [], None
    for block in blocks:
        seats_lines = block.seats_lines()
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
    lines, speaker = [], None
    for number, raw in enumerate(raw_lines, 1):
        # A heading in Markdown begins like a comment.
        is_heading = raw.lstrip().startswith("#") and read_heading(words(raw))
        whole = raw.strip() if is_heading else cleaned(raw)
        if name := speaker_of_block(whole):
            speaker = name
            continue
        text = without_prefix(whole)
        if text.strip("-=_*~,;|.> \t"):
            text = f"{speaker}: {text}" if speaker else text
            lines.append(Line(number, text, words(text)))
    return lines


def _without_note_taker(lines: list[Line]) -> tuple[list[Line], str | None]:
    """In a chat, whoever posts the seats is the note-taker. Their name comes off the lines that they post."""
    for line in lines:
        if after_keyword(line, "seats") is not None:
            break
        sender, rest = line.without_sender()
        if sender and ":" in rest.text and after_keyword(rest, "seats") is not None:
            return [mine for line in lines if (mine := _unsigned(line, sender)).text], sender
    return lines, None


def _unsigned(line: Line, note_taker: str) -> Line:
    sender, rest = line.without_sender()
    if sender != note_taker:
        # The rest of a message runs on without its sender's name.
        return line._replace(by_note_taker=not sender)
    text = without_prefix(rest.text)
    return Line(line.number, text, words(text), by_note_taker=True)


def _blocks(lines: list[Line], remarks: Remarks) -> list[_Block]:
    blocks = [_Block(Draft(1, lines[0].number if lines else 1), has_heading=False)]
    for line in lines:
        heading, block = read_heading(line.said), blocks[-1]
        if heading is None:
            block.lines.append(line)
            continue
        number, overtime = heading
        has_begun = bool(block.seats_lines())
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
