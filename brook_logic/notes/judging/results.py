"""What checking notes gives: a result for each guess, and a report that holds them."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple, TextIO

from brook_logic._support.wording import card_listing, listing
from brook_logic.cards import Card, CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.problems import quoted
from brook_logic.notes.read_back import (
    describe_answer,
    describe_candidates,
    describe_cards,
    describe_rules,
    describe_table,
)
from brook_logic.notes.records import ME, NotedAnswer, Remark, RoundInPlay
from brook_logic.solver.verdict import Kind

FORMAT = 1
_MOST_SHOWN = 20
_LINES_AT_ONCE = 10_000


class Finding(NamedTuple):
    """The judgement of one player's view. With no guess, there is no verdict but `contradictory`."""

    verdict: Kind | None
    could_be: tuple[Kind, ...]
    candidates: CardSet
    chance: Fraction | None
    proving: tuple[NotedAnswer, ...]
    sentences: tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Result:
    """One guess, or one player who made none, judged from that player's view."""

    round: int
    player: str
    guess: Card | None
    verdict: Kind | None
    could_be: tuple[Kind, ...]
    """The verdicts of all completions of the notes."""
    candidates: CardSet
    chance: Fraction | None
    proving: tuple[NotedAnswer, ...]
    """The answers that prove the verdict."""
    sentences: tuple[str, ...]
    """A headline, and then the reasons."""
    right: bool | None
    """Whether the guess came true, if the notes say."""
    hindsight: tuple[str, ...]
    """What the player's own card shows. It has no part in the verdict."""
    sight: Sight
    assumptions: tuple[str, ...] = ()
    """What the notes do not say, and the verdict takes for granted."""

    @property
    def proof(self) -> tuple[int, ...]:
        """The lines of the answers that prove the verdict."""
        return tuple(noted.line for noted in self.proving)

    @property
    def explanation(self) -> str:
        return " ".join(self.sentences)

    @property
    def title(self) -> str:
        who = "I" if self.player == "me" else self.player
        whose = "my" if self.player == "me" else f"{self.player}'s"
        if self.guess is None:
            return f"No guess is recorded. From {whose} view"
        return f"{who} guessed the {self.guess.symbol}. From {whose} view"

    def as_json(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "player": self.player,
            "guess": self.guess and str(self.guess),
            "verdict": self.verdict and str(self.verdict),
            "could_be": list(map(str, self.could_be)),
            "candidates": [sys.intern(str(card)) for card in self.candidates],
            "chance": None if self.chance is None else str(self.chance),
            "proof": list(self.proof),
            "explanation": self.explanation,
            "right": self.right,
            "hindsight": " ".join(self.hindsight),
            "assumptions": list(self.assumptions),
        }

    def __repr__(self) -> str:
        return f"<Round {self.round}, {self.player}: {self.explanation}>"


@dataclass(frozen=True, slots=True, repr=False)
class Report:
    """What `brook check` prints: `str(report)` is its text, and `report.as_json()` its JSON."""

    results: tuple[Result, ...]
    warnings: tuple[str, ...]
    tables: tuple[RoundInPlay, ...]
    rules: HouseRules
    passed_over: tuple[Remark, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return _json_of(self, [result.as_json() for result in self.results])

    def summary(self, result: Result) -> str:
        """A few sentences about one result, to send to the other players."""
        held = listing(
            f"{'I' if seat.name == ME else seat.name} held {describe_cards(seat.cards)}"
            for seat in result.sight.others
        )
        won = result.sight.won
        facts = [f"Brook, round {result.round}.", f"{held}."]
        facts += [f"The {card_listing(won)} had been won."] if won else []
        facts += [] if self.rules.overhearing else ["We played with no overhearing."]
        facts.append(f"{result.title.partition('. From')[0]}.")
        verdict = (*result.sentences, *result.hindsight)
        return "\n".join(" ".join(part) for part in (facts, verdict, result.assumptions) if part)

    def lines(self) -> Iterator[tuple[str, Kind | None]]:
        """The text, line by line. A headline comes with its verdict."""
        by_round: dict[int, list[Result]] = {}
        for result in self.results:
            by_round.setdefault(result.round, []).append(result)
        yield describe_rules(self.rules), None
        for table in self.tables:
            round_ = table.round
            yield (
                f"\nRound {round_.number}{' (overtime)' if round_.overtime else ''}, as the notes were read:",
                None,
            )
            yield from ((f"  {sentence}", None) for sentence in describe_table(table))
            yield from ((f"  {Remark(noted.line, describe_answer(noted))}", None) for noted in round_.answers)
            for result in by_round.get(round_.number, ()):
                yield f"\n{result.title}:", None
                yield f"  {result.sentences[0]}", result.verdict
                yield from ((f"  {sentence}", None) for sentence in result.sentences[1:])
                yield from ((f"  Assumed: {sentence}", None) for sentence in result.assumptions)
                # The sentences of a possible guess name its rivals already, if they are few.
                if result.guess and len(result.candidates) > (13 if result.chance else 1):
                    yield f"  The cards that fit: {describe_candidates(result.candidates)}.", None
                if lines := [str(line) for line in dict.fromkeys(result.proof) if line]:
                    yield f"  See line{'s' * (len(lines) > 1)} {', '.join(lines)}.", None
                yield from ((f"  {sentence}", None) for sentence in result.hindsight)
        if self.warnings:
            yield "\nWarnings:", None
            yield from ((f"  {warning}", None) for warning in self.warnings)
        if self.passed_over:
            yield "\nPassed over, as stating no fact of the round:", None
            for line, text in self.passed_over[:_MOST_SHOWN]:
                yield f"  line {line}: {quoted(text)}", None
            if more := len(self.passed_over[_MOST_SHOWN:]):
                yield f"  And {more:,} more, which --json lists.", None

    def __repr__(self) -> str:
        # One join would hold every line as well as the text, which more than doubles the memory.
        lines = (line for line, _ in self.lines())
        text = next(lines)
        for batch in iter(lambda: list(islice(lines, _LINES_AT_ONCE)), []):
            text += "\n" + "\n".join(batch)
        return text


def write_json(report: Report, stream: TextIO) -> None:
    """Write `report.as_json()`, making each result's part only when its turn comes."""
    json.dump(_json_of(report, report.results), stream, indent=1, default=Result.as_json)
    stream.write("\n")


def _json_of(report: Report, results: Sequence[object]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "results": results,
        "warnings": list(report.warnings),
        "passed_over": [remark._asdict() for remark in report.passed_over],
    }
