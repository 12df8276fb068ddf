"""A scoresheet as JSON, so that it outlasts a reload."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import NotesError
from brook_logic.notes.records import Guess, NotedAnswer, Round, Seat
from brook_logic.questions import Question
from brook_logic.screens.checker.editable_round import EditableRound, Part, Slot
from brook_logic.screens.checker.scoresheet import Scoresheet, Source

Json = dict[str, Any]


def sheet_as_json(sheet: Scoresheet) -> Json:
    """Rounds that nobody has changed are left out, since the notes give them again."""
    source = sheet.source
    saved: Json = {"text": source.text, "chosen": dict(source.chosen), "overhearing": source.overhearing}
    if sheet.is_edited:
        saved |= {"rounds": list(map(_round_as_json, sheet.rounds)), **_settings(sheet)}
        saved["has_doubts"] = bool(source.notes.doubts)
    return saved


def sheet_from_json(saved: Json) -> Scoresheet:
    source = Source(saved["text"], overhearing=saved["overhearing"])
    # Should a later reader refuse the notes, their text and any changed rounds still come back.
    with suppress(NotesError):
        if source.text:
            source = source.reread()
            source = source.settling(saved["chosen"]) if saved["chosen"] else source
    if "rounds" not in saved:
        return Scoresheet.read(source)
    if not saved.get("has_doubts"):
        source = replace(source, notes=source.notes._replace(doubts=()))
    return _scoresheet(saved, map(_round_from_json, saved["rounds"]), source)


def earlier_as_json(earlier: Scoresheet, sheet: Scoresheet) -> Json:
    """What an undo would bring back: just the rounds that differ from those of `sheet`."""
    changed = [
        [at, _round_as_json(each)]
        for at, each in enumerate(earlier.rounds)
        if (each,) != sheet.rounds[at : at + 1]
    ]
    return {"length": len(earlier.rounds), "changed": changed, **_settings(earlier)}


def earlier_from_json(saved: Json, sheet: Scoresheet) -> Scoresheet:
    rounds = dict(enumerate(sheet.rounds)) | {at: _round_from_json(each) for at, each in saved["changed"]}
    return _scoresheet(saved, (rounds[at] for at in range(saved["length"])), sheet.source)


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


def _cards(cards: CardSet) -> str:
    return " ".join(map(str, cards))
