"""Reading a saved game, by playing its lines through the engine. So only a legal game can be loaded."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from brook_logic._support.wording import listing
from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.game import Game
from brook_logic.game.game import SEED_DIGITS
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import LineError, quoted, refusal
from brook_logic.notes.saved_game.lines import NUMBERS, SWITCHES, Line, read_lines
from brook_logic.questions import Question
from brook_logic.relations import BUILT_IN, Relation

_EXACT_CARDS = {str(card): card for card in CARDS}


class Reader:
    """Holds the lines still to read. `game` is the game as of the last line read."""

    def __init__(self, text: str, relations: Iterable[Relation] | Relation) -> None:
        self._supplied = _by_name(relations)
        self._relations = dict(BUILT_IN)
        self._lines = deque(read_lines(text))
        self._number = 1

    def replay(self) -> Iterator[Line]:
        """Play the game, and after each deal, answer and guess, yield the line that gave it."""
        readers = {"round": self._read_deal, "answer": self._read_answer, "guess": self._read_guess}
        try:
            self.game = self._read_table()
            while not self._take("end"):
                line = self._expect(*readers)
                readers[line.kind](line)
                yield line
            if self._lines:
                self._number = self._lines[0].number
                raise LineError('This comes after the line "end". Move that to the bottom of the file.')
        except BrookError as error:
            raise refusal(str(error), self._number) from None

    def _take(self, *kinds: str) -> Line | None:
        if not self._lines or self._lines[0].kind not in kinds:
            return None
        self._number = self._lines[0].number
        return self._lines.popleft()

    def _expect(self, *kinds: str) -> Line:
        if line := self._take(*kinds):
            return line
        if not self._lines:
            raise LineError('The file stops here, without its last line, "end". Find a complete copy.')
        self._number, found = self._lines[0].number, self._lines[0].kind
        due = listing((f'"{kind}"' for kind in kinds), "or")
        raise LineError(
            f'A line of the kind {due} is due here, not "{found}". Restore the order of the lines.'
        )

    def _read_table(self) -> Game:
        table = self._expect("table")
        seats = _single_words(table, 'table: Ana, Ben, "Cy Lee"')
        rules = _house_rules(line) if (line := self._take("rules")) else HouseRules()
        # A game is set up after each line, so that an error names the line that caused it.
        self._number = table.number
        Game(seats, rules, seed=0)
        bots = _pairs(line, "bots: Ana greedy, Ben expert") if (line := self._take("bots")) else {}
        Game(seats, rules, bots, seed=0)
        if line := self._take("relations"):
            self._find_relations(_single_words(line, "relations: near, adjacent"))
        return Game(seats, rules, bots, _number(_only_word(self._expect("seed"), "seed: 7")))

    def _find_relations(self, names: list[str]) -> None:
        if missing := [quoted(name) for name in names if name not in self._supplied]:
            raise LineError(
                f"This game uses a relation of its players' own ({listing(missing)}), and a saved game keeps "
                "only the name. Define it again in Python, and load the game with relations=[...]."
            )
        self._relations |= {name: self._supplied[name] for name in names}

    def _read_deal(self, heading: Line) -> None:
        game = self.game
        if game.turn is not None:
            raise LineError(
                f"The last round is not over: it is {game.turn}'s turn. Put in the missing moves."
            )
        due = [str(game.deal().round.number), *(["overtime"] if game.overtime else [])]
        if heading.parts != [due]:
            raise LineError(f'By the moves above, this heading should be "round {" ".join(due)}".')
        draws = []
        while line := self._take("draw"):
            draws.append(_holdings(line))
        starter = _only_word(self._expect("starter"), "starter: Ana")
        # Dealt once without the cards, so that a wrong draw or starter is not blamed on the next line.
        game.deal(None, starter, draws)
        self.game = game.deal(_holdings(self._expect("seats")), starter, draws)
        won = CardSet(map(_card, _single_words(self._expect("won"), "won: 2C, KH")))
        if won != self.game.round.won:
            raise LineError(f"By the rounds above, the cards that are out should be: {self.game.round.won}.")

    def _read_answer(self, line: Line) -> None:
        asker, relation, target, word = line.parts[0]
        if relation not in self._relations:
            raise LineError(f"{quoted(relation)} is not a relation. Use {listing(self._relations, 'or')}.")
        self.game = self.game.ask(Question(asker, self._relations[relation], target))
        answer, deal = self.game.round.answers[-1], self.game.round.deal
        if answer.word != word:
            own = "" if relation in BUILT_IN else f', and that "{relation}" is defined as it was then'
            raise LineError(
                f"With {asker} holding the {deal[asker].symbol} and {target} the {deal[target].symbol}, "
                f'"{answer.question}" gets a {answer.word}. Check the answer and the cards{own}.'
            )

    def _read_guess(self, line: Line) -> None:
        seat, card = line.parts[0]
        due, self.game = self.game.turn, self.game.guess(_card(card))
        if seat != due:
            raise LineError(f"It is {due}'s turn to guess, not that of {quoted(seat)}. Restore the order.")


def _by_name(relations: Iterable[Relation] | Relation) -> dict[str, Relation]:
    given = list(relations) if isinstance(relations, Iterable) else [relations]
    if not all(isinstance(relation, Relation) for relation in given):
        raise refusal(f"relations= takes a list of Relation objects, not {relations!r}.")
    return {relation.name: relation for relation in given}


def _house_rules(line: Line) -> HouseRules:
    changes: dict[str, Any] = {}
    for words in line.parts:
        if (phrase := " ".join(words)) in SWITCHES:
            field, value = SWITCHES[phrase]
            changes[field] = value
        elif (name := " ".join(words[:-1])) in NUMBERS and NUMBERS[name] not in changes:
            changes[NUMBERS[name]] = _number(words[-1])
        else:
            known = listing([*SWITCHES, *(f"{name} N" for name in NUMBERS)])
            raise LineError(f"{quoted(phrase)} is not a house rule, or is given twice. They are: {known}.")
    return HouseRules(**changes)


def _entries(line: Line, words: int, example: str) -> list[list[str]]:
    if any(len(part) != words for part in line.parts):
        raise LineError(
            f"This line is malformed. Write it like this, quoting any name with spaces: {example}"
        )
    return line.parts


def _single_words(line: Line, example: str) -> list[str]:
    return [word for (word,) in _entries(line, 1, example)]


def _only_word(line: Line, example: str) -> str:
    if len(words := _single_words(line, example)) != 1:
        raise LineError(f"This line takes one entry, like this: {example}")
    return words[0]


def _pairs(line: Line, example: str) -> dict[str, str]:
    pairs = {}
    for seat, word in _entries(line, 2, example):
        if seat in pairs:
            raise LineError(f"{quoted(seat)} is on this line twice. Keep one entry.")
        pairs[seat] = word
    return pairs


def _holdings(line: Line) -> dict[str, Card]:
    return {seat: _card(card) for seat, card in _pairs(line, f"{line.kind}: Ana 7S, Ben 10D").items()}


def _card(word: str) -> Card:
    if word not in _EXACT_CARDS:
        raise LineError(f"A saved game spells {quoted(word)} as {Card(word)}.")
    return _EXACT_CARDS[word]


def _number(word: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", word):
        raise LineError(f"{quoted(word)} is not a whole number of at most {SEED_DIGITS} digits.")
    return int(word)
