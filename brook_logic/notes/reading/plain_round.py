"""The lines of one round in the plain form."""

from __future__ import annotations

from brook_logic.notes.problems import LineError, Remarks, quoted
from brook_logic.notes.reading import seat_list
from brook_logic.notes.reading.card_notes import cards_described, guessed_card, noted_cards, won_cards
from brook_logic.notes.reading.draft import Draft, check_table_size
from brook_logic.notes.reading.headings import RuleBook
from brook_logic.notes.reading.keywords import Line, after_keyword, seats_text
from brook_logic.notes.reading.names import Names
from brook_logic.notes.reading.phrases import MARKS, NO, YES, read_answer
from brook_logic.notes.reading.sentences import Sentence, speakers
from brook_logic.notes.reading.statements import read_statement
from brook_logic.notes.reading.words import trimmed, words
from brook_logic.notes.records import ME, Guess, NotedAnswer

_LONGEST_TITLE = 50


class RoundReader:
    """Fills a draft. `note_taker` is the name under which the seats were posted in a chat, if they were."""

    def __init__(
        self,
        draft: Draft,
        remarks: Remarks,
        rules: RuleBook,
        note_taker: str | None,
        before: RoundReader | None,
    ) -> None:
        self.draft, self.remarks, self.rules, self.note_taker = draft, remarks, rules, note_taker
        self.names: Names = before.names if before else Names(())
        self._is_first = before is None
        self._won_line = 0
        self._awaits_answer = False

    def read(self, lines: list[Line], seats_line: Line, is_last: bool) -> None:
        at = lines.index(seats_line)
        listed = self._read_seats(seats_line, lines[at + 1 :])
        may_be_title = self._is_first and at <= _LONGEST_TITLE
        for line in (*lines[:at], *lines[at + 1 + listed :]):
            may_be_title &= line.number < seats_line.number
            try:
                self._read_entry(line)
                may_be_title = False
            except LineError as error:
                self._awaits_answer = False
                if may_be_title and not self._is_meant_as_entry(line):
                    self.remarks.warn(
                        line.number, f"{quoted(line.text)} was taken for a title, and not read."
                    )
                else:
                    self.remarks.refuse(line.number, error)
        self._check_won_line(is_only=self._is_first and is_last)

    def _read_seats(self, line: Line, following: list[Line]) -> int:
        """Read the list of seats, and say over how many further lines it ran."""
        entries = [(line.number, entry) for entry in seat_list.entries(seats_text(line))]
        further, is_open = 0, not entries or (line.text.endswith(",") and not line.text.endswith(",,"))
        while is_open and further < len(following) and _lists_seats(more := following[further]):
            entries += [(more.number, entry) for entry in seat_list.entries(more.text)]
            further += 1
        try:
            check_table_size(len(entries))
        except LineError as error:
            self.remarks.refuse(line.number, error)
            self.remarks.raise_any()
        problems = len(self.remarks.problems)
        for number, entry in entries:
            try:
                name, card = seat_list.name_and_card(entry)
                self.draft.add_seat(seat_list.seat_name(name), number)
                seat_list.check_entry(entry, name, card)
                self.draft.record_card(seat_list.seat_name(name), noted_cards(card), number)
            except LineError as error:
                self.remarks.refuse(number, error)
        if len(entries) < 2 and len(self.remarks.problems) == problems:
            message = 'a round needs at least two seats, with commas between: "seats: me, Ana 7S, Ben 9D".'
            self.remarks.refuse(line.number, message)
        if self.names.seats != tuple(self.draft.seats):
            self.names = Names(self.draft.seats)
        if (
            self.names.me
            and self.note_taker
            and words(self.note_taker) in set(map(words, self.names.seats)) - {(ME,)}
        ):
            self.remarks.refuse(
                line.number,
                f'{self.note_taker} posted this, and both "me" and {self.note_taker} are seated, so "mine" '
                "could be either. Rename one of the two seats.",
            )
        return further

    def _read_entry(self, line: Line) -> None:
        awaits_answer, self._awaits_answer = self._awaits_answer, False
        poster = self._poster(line)
        if awaits_answer and self._read_reply(line):
            return
        # A name comes before a keyword: Won and Ruler may be playing.
        sentence = Sentence(line.text, line.said, self.names, poster)
        if reading := sentence.read():
            noted = NotedAnswer(reading.question, reading.yes, line.number, reading.asker_is_sure)
            self.draft.add_answer(noted, self.remarks)
            self._awaits_answer = reading.awaits_answer
        elif statement := read_statement(line.said, self.names, poster):
            if statement.is_guess:
                card, right = guessed_card(statement.rest, line.text)
                self.draft.add_guess(Guess(statement.seat, card, line.number, right))
            else:
                self.draft.record_card(statement.seat, noted_cards(" ".join(statement.rest)), line.number)
        elif (rest := after_keyword(line, "won")) is not None:
            if self._won_line:
                raise LineError(
                    f"line {self._won_line} already gives the won cards. List them all on that one line."
                )
            self.draft.add_won(won_cards(rest), line.number)
            self._won_line = line.number
        elif (rest := after_keyword(line, "rules")) is not None:
            self.rules.add(rest, line.text)
        elif "overhearing" in line.said[:2]:
            self.rules.add(line.said, line.text)
        else:
            from brook_logic.notes.reading.advice import advice

            raise LineError(advice(sentence))

    def _poster(self, line: Line) -> str | None:
        """The seat of the note-taker, for a line that they posted in a chat under a seat's name."""
        if not (self.note_taker and line.by_note_taker):
            return None
        if self.names.me:
            return None
        # The chat's "Ana Lopez" is the table's Ana.
        said = words(self.note_taker)
        seats = self.names.fitting(said) or tuple(s for s in self.names.seats if words(s) == said[:1])
        return seats[0] if len(seats) == 1 else None

    def _read_reply(self, line: Line) -> bool:
        """Take a line such as "Cy: yes" for the answer to the question above it."""
        starts = [0, *(start for _, start in speakers(line.said, self.names))]
        for said in (line.said[start:] for start in starts):
            spoken = trimmed(said, MARKS)
            if spoken and all(word in YES | NO | MARKS and not word.isdigit() for word in spoken):
                self.draft.answers[-1] = self.draft.answers[-1]._replace(yes=read_answer(said, line.text))
                return True
        return False

    def _is_meant_as_entry(self, line: Line) -> bool:
        """Whether a line above the seats is a faulty entry, which skipping would lose, and not a title."""
        rest = after_keyword(line, "won", "rules")
        if rest is not None and (
            rest[:1] == (":",) or any(cards_described((word,)) for word in rest if len(word) > 1)
        ):
            return True
        if line.said[:1] == ("guess",) and any(word[0].isdigit() for word in line.said[1:2]):
            return True
        opens_with_name = any(len(line.said[0]) > 1 for _ in self.names.at(line.said, 0))
        return "overhearing" in line.said or (opens_with_name and line.said[-1] in (YES | NO) - {"0", "1"})

    def _check_won_line(self, is_only: bool) -> None:
        """A list of won cards at the end of a round may well mean the cards that were won in it."""
        guesses, answers, won = self.draft.guesses.values(), self.draft.answers, self.draft.won
        after_guess = [guess.card for guess in guesses if guess.line < self._won_line]
        is_at_end = after_guess or (answers and not guesses and answers[-1].line < self._won_line)
        if won is not None and is_at_end and (not is_only or won & after_guess):
            self.draft.won = None
            self.remarks.refuse(
                self._won_line,
                "this could be the cards won before this round, or in it. Cards won before go just under the "
                'seats. For a card won in it, end the guess with "right".',
            )


def _lists_seats(line: Line) -> bool:
    """Whether the line could go on with a list of seats."""
    if after_keyword(line, "won", "rules") is not None or {"<", ">", "guess", "guesses"}.intersection(
        line.said
    ):
        return False
    for entry in seat_list.entries(line.text):
        name, card = seat_list.name_and_card(entry)
        if len(name.split()) > (2 if card.strip() else 1) or len(card.split()) > 4:
            return False
        if card.strip() and words(card)[-1:] and words(card)[-1] in YES | NO:
            return False
    return True
