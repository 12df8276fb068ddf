"""The lines of one round in the plain form."""

from __future__ import annotations

from brook_logic.notes.problems import LineError, Remarks, quoted
from brook_logic.notes.reading.answers import MARKS, NO, YES, is_answer, read_answer
from brook_logic.notes.reading.card_notes import (
    cards_described,
    guessed_card,
    noted_cards,
    starts_with_a_card,
    without_true_card,
    won_cards,
)
from brook_logic.notes.reading.draft import Draft
from brook_logic.notes.reading.headings import RuleBook, read_section
from brook_logic.notes.reading.keywords import Line, after_keyword
from brook_logic.notes.reading.names import Names
from brook_logic.notes.reading.seat_lines import read_seats
from brook_logic.notes.reading.sentences import Sentence
from brook_logic.notes.reading.statements import Statement, read_list, read_statement
from brook_logic.notes.reading.voices import voices, without_answerer, without_lead_in, without_surname
from brook_logic.notes.reading.words import trimmed, words
from brook_logic.notes.records import ME, Guess, NotedAnswer

_LONGEST_TITLE = 50
_REVEALS = (("it", "was"), ("actual", "card"), ("real", "card"), ("true", "card"), ("actual", ":"))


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
        self._won_line, self._section = 0, ""
        self._awaits_answer = self._in_anothers_message = False

    def read(self, lines: list[Line], seats_line: Line, is_last: bool) -> None:
        at = lines.index(seats_line)
        listed = self._read_seats(seats_line, lines[at + 1 :])
        if len(self.names.seats) < 2:
            return  # Every name below would be an error too, for the one cause.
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
        further, my_name = read_seats(self.draft, line, following, self.remarks)
        seats = tuple(self.draft.seats)
        if self.names.seats != seats or my_name:
            my_name = my_name or self.names.my_name or self.note_taker
            # A name that could be another seat's is left to that seat.
            is_taken = my_name and Names(seats).fitting(words(my_name)[:1])
            self.names = Names(seats, None if is_taken else my_name)
        if self.names.me and self.note_taker and words(self.note_taker) in set(map(words, seats)) - {(ME,)}:
            self.remarks.refuse(
                line.number,
                f'{self.note_taker} posted this, and both "me" and {self.note_taker} are seated, so "mine" '
                "could be either. Rename one of the two seats.",
            )
        return further

    def _read_entry(self, line: Line, is_labeled: bool = False) -> None:
        awaits_answer, self._awaits_answer = self._awaits_answer, False
        poster = self._poster(line)
        if line.opens_message:
            line = line._replace(said=without_surname(line.said, self.names))
            sender = line.said[: line.said.index(":")] if ":" in line.said else ()
            self._in_anothers_message = any(seat != ME for seat in self.names.fitting(sender))
        if awaits_answer and self._read_reply(line):
            return
        line = line._replace(said=without_lead_in(line.said, self.names))
        # A name comes before a keyword: Won and Ruler may be playing.
        sentence = Sentence(line.text, line.said, self.names, poster, self._narrator(line, poster))
        if reading := sentence.read():
            noted = NotedAnswer(reading.question, reading.yes, line.number, reading.asker_is_sure)
            self.draft.add_answer(noted, self.remarks)
            self._awaits_answer, self._section = reading.awaits_answer, ""
        elif not is_labeled and (section := read_section(line.said)):
            self._section, rest_of_line = section
            if rest_of_line:
                self._read_entry(line._replace(said=rest_of_line), is_labeled=True)
        elif statements := self._statements(line, poster):
            for statement in statements:
                self._record(statement, line)
        elif (rest := after_keyword(line, "won")) is not None:
            if self._won_line:
                raise LineError(
                    f"line {self._won_line} already gives the won cards. List them all on that one line."
                )
            self.draft.add_won(won_cards(rest, self.names.seats), line.number)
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

    def _narrator(self, line: Line, poster: str | None) -> str | None:
        """The note-taker's seat, if they have one and the line is surely in their words."""
        is_theirs = line.by_note_taker if self.note_taker else not self._in_anothers_message
        return (poster or self.names.me) if is_theirs else None

    def _statements(self, line: Line, poster: str | None) -> list[Statement] | None:
        if statement := read_statement(line.said, self.names, poster):
            return [statement]
        if self._section in ("cards", "guesses"):
            if listed := read_list(line.said, self.names, is_guess=self._section == "guesses"):
                return listed
            if self._section == "guesses" and self.names.me and len(cards_described(line.said) or ()) == 1:
                return [Statement(self.names.me, True, line.said)]
        if line.said[:2] in _REVEALS and starts_with_a_card(card := trimmed(line.said[2:], MARKS | {"was"})):
            if len(self.draft.guesses) != 1:
                raise LineError('this does not say whose card it is. Write "my card was 8S" or "Ana had 7S".')
            return [Statement(next(iter(self.draft.guesses)), False, card)]
        return None

    def _record(self, statement: Statement, line: Line) -> None:
        held = statement.rest
        if statement.is_guess:
            guessed, held = without_true_card(statement.rest, is_mine=statement.seat == ME)
            card, right = guessed_card(guessed, line.text)
            self.draft.add_guess(Guess(statement.seat, card, line.number, right))
        if held:
            self.draft.record_card(statement.seat, noted_cards(" ".join(held)), line.number)

    def _read_reply(self, line: Line) -> bool:
        """Take a line such as "Cy: yes" for the answer to the question above it."""
        spoken = [line.said[voice.start :] for voice in voices(line.said, self.names)]
        for said in (line.said, *spoken, without_answerer((":", *line.said), self.names)):
            if is_answer(said):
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
        has_card = any(starts_with_a_card(line.said[at : at + 3]) for at in range(min(len(line.said), 20)))
        if has_card and any(word.startswith("won") or word in ("out", "gone") for word in line.said):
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
