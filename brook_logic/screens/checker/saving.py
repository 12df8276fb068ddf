"""A scoresheet as JSON, so that it outlasts a reload."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import NotesError
from brook_logic.notes.records import Doubt, Guess, NotedAnswer, Reading, Round, Seat
from brook_logic.questions import Question
from brook_logic.screens.checker.editable_round import EditableRound, Part, Slot
from brook_logic.screens.checker.scoresheet import Scoresheet, Source

Json = dict[str, Any]
Step = tuple[Scoresheet, int]
"""A sheet that undo brings back, and which of its rounds was shown."""
_LONGEST_REREAD = 10_000
"""Characters. A step from before a doubt was settled reads the notes again, so long notes keep none."""


def sheet_as_json(sheet: Scoresheet) -> Json:
    """Rounds that nobody has changed are left out, since the notes give them again."""
    saved: Json = {"text": sheet.source.text, **_how_read(sheet.source)}
    if sheet.is_edited:
        saved |= {"rounds": list(map(_round_as_json, sheet.rounds)), **_settings(sheet)}
        saved["has_doubts"] = bool(sheet.source.notes.doubts)
    return saved


def sheet_from_json(saved: Json) -> Scoresheet:
    source = _source(saved["text"], saved)
    if "rounds" not in saved:
        return Scoresheet.read(source)
    if not saved.get("has_doubts"):
        source = replace(source, notes=source.notes._replace(doubts=()))
    return _scoresheet(saved, map(_round_from_json, saved["rounds"]), source)


def history_as_json(history: Sequence[Step], sheet: Scoresheet) -> list[tuple[Json, int]]:
    """What each undo would bring back: just what differs from `sheet`."""
    saved, how_read = [], _how_read(sheet.source)
    for earlier, shown in reversed(history):
        changed = [
            [at, _round_as_json(each)]
            for at, each in enumerate(earlier.rounds)
            if (each,) != sheet.rounds[at : at + 1]
        ]
        step = {"length": len(earlier.rounds), "changed": changed, **_settings(earlier)}
        if _how_read(earlier.source) != how_read:
            if len(sheet.source.text) > _LONGEST_REREAD:
                break
            step["how_read"] = _how_read(earlier.source)
        saved.append((step, shown))
    return saved[::-1]


def history_from_json(saved: Iterable[tuple[Json, int]], sheet: Scoresheet) -> Iterator[Step]:
    source, how_read = sheet.source, None
    for step, shown in saved:
        if step.get("how_read") != how_read:
            how_read = step.get("how_read")
            source = _source(sheet.source.text, how_read) if how_read else sheet.source
        rounds = dict(enumerate(sheet.rounds)) | {at: _round_from_json(each) for at, each in step["changed"]}
        yield _scoresheet(step, (rounds[at] for at in range(step["length"])), source), shown


def _how_read(source: Source) -> Json:
    return {
        "chosen": dict(source.chosen),
        "overhearing": source.overhearing,
        "by_hand": sorted(source.by_hand),
        "asks_all": source.asks_all,
        # Settling one doubt can raise another, so one reading would not find them all again.
        "asked": [doubt for doubt in source.asked if doubt.key in source.chosen],
    }


def _source(text: str, saved: Json) -> Source:
    source = Source(
        text,
        overhearing=saved["overhearing"],
        asked=tuple(_doubt_from_json(*each) for each in saved.get("asked", ())),
        by_hand=frozenset(saved.get("by_hand", ())),
        asks_all=saved.get("asks_all", False),
    )
    # Should a later reader refuse the notes, their text and any changed rounds still come back.
    with suppress(NotesError):
        if text:
            source = (source if "asked" in saved else source.reread()).settling(saved["chosen"])
    return source


def _settings(sheet: Scoresheet) -> Json:
    return {"rules": asdict(sheet.rules), "is_followed": sheet.is_followed}


def _scoresheet(settings: Json, rounds: Iterable[EditableRound], source: Source) -> Scoresheet:
    return Scoresheet(tuple(rounds), HouseRules(**settings["rules"]), source, settings["is_followed"])


def _round_as_json(edited: EditableRound) -> Json:
    round_ = edited.round
    return {
        "number": round_.number,
        "overtime": round_.overtime,
        "line": round_.line,
        "seats": [
            [name, None if cards == DECK else _cards(cards), line] for name, cards, line in round_.seats
        ],
        "won": None if round_.won is None else _cards(round_.won),
        "won_line": round_.won_line,
        "answers": [
            [question.asker, question.relation.name, question.target, *rest]
            for question, *rest in round_.answers
        ],
        "guesses": [[guess.seat, str(guess.card), guess.line, guess.right] for guess in round_.guesses],
        "skipped": list(map(list, edited.skipped)),
        "starter": edited.starter,
        "passed": sorted([str(slot.part), slot.seat] for slot in edited.passed),
    }


def _round_from_json(saved: Json) -> EditableRound:
    round_ = Round(
        number=saved["number"],
        overtime=saved["overtime"],
        line=saved["line"],
        seats=tuple(
            Seat(name, DECK if cards is None else CardSet(cards), line)
            for name, cards, line in saved["seats"]
        ),
        won=None if saved["won"] is None else CardSet(saved["won"]),
        won_line=saved["won_line"],
        answers=tuple(NotedAnswer(Question(*row[:3]), *row[3:]) for row in saved["answers"]),
        guesses=tuple(Guess(seat, Card(card), line, right) for seat, card, line, right in saved["guesses"]),
    )
    skipped = tuple((place, asker) for place, asker in saved["skipped"])
    passed = frozenset(Slot(Part(part), seat) for part, seat in saved["passed"])
    return EditableRound(round_, skipped, saved["starter"], passed)


def _doubt_from_json(line: int, text: str, question: str, readings: list[list[str]], *rest: Any) -> Doubt:
    return Doubt(line, text, question, tuple(Reading(*reading) for reading in readings), *rest)


def _cards(cards: CardSet) -> str:
    return " ".join(map(str, cards))
