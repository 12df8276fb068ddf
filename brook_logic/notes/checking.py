"""From notes to a report, asking about a doubt only if it could change a result."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import product
from math import prod

from brook_logic.notes.files import decode
from brook_logic.notes.judging.results import Report
from brook_logic.notes.judging.rounds import impossibilities, judge_notes
from brook_logic.notes.problems import NotesError, quoted, refusal
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import ME, Doubt, Notes, Remark
from brook_logic.relations import Relation

_MOST_TRIALS = 64
_MOST_REREAD = 400_000
"""Characters. Each trial reads the notes again, so longer notes get fewer trials, and more questions."""

Outcome = dict[tuple[int, str], object]
"""For each round and player: the guess, its verdict and the candidates."""


def check_notes(
    text: str | bytes,
    *,
    player: str | None = None,
    round: int | None = None,
    overhearing: bool | None = None,
    relations: Iterable[Relation] = (),
    chosen: Mapping[str, int] | None = None,
) -> Report:
    """Judge each guess in the notes. `player` and `round` pick some; `overhearing` overrides the notes' rule.

    `chosen` settles doubts that an earlier call raised: for a doubt's key, the place of its reading.

    >>> report = check_notes("seats: me, Ana QS, Ben 3D\\nme > Ana yes\\nme suit Ben yes\\nguess KD")
    >>> print(report.results[0].verdict, report.results[0].proof)
    forced (2, 3)
    """
    notes = understand(text, chosen, overhearing=overhearing, relations=relations, player=player)
    if notes.doubts:
        raise NotesError(impossibilities(notes), notes.doubts)
    return judge_notes(notes, player=player, round=round)


def understand(
    source: str | bytes,
    chosen: Mapping[str, int] | None = None,
    *,
    overhearing: bool | None = None,
    relations: Iterable[Relation] = (),
    player: str | None = None,
) -> Notes:
    """What the notes say, with the doubts that could change a result. The others become assumptions."""
    if not isinstance(source, str | bytes):
        raise refusal(
            f"check_notes takes the notes' text, not {type(source).__name__}. "
            "For a file, use its read_bytes()."
        )
    text, settled = decode(source) if isinstance(source, bytes) else source, dict(chosen or {})
    notes = read_notes(text, relations, settled, overhearing)
    closed = [doubt for doubt in notes.doubts if not doubt.is_open]

    @cache
    def outcome(places: tuple[int, ...]) -> Outcome | None:
        trial = settled | {doubt.key: place for doubt, place in zip(closed, places, strict=True)}
        try:
            reread = read_notes(text, (), trial, overhearing)
            report = judge_notes(reread, player=player)
        except NotesError:
            return None
        if {doubt.key for doubt in reread.doubts} - {doubt.key for doubt in notes.doubts}:
            return None  # This reading raises a doubt of its own.
        return {(r.round, r.player): (r.guess, r.verdict, r.candidates) for r in report.results}

    harmless = _harmless(closed, outcome, min(_MOST_TRIALS, _MOST_REREAD // len(text)))
    return notes._replace(
        doubts=tuple(doubt for doubt in notes.doubts if doubt not in harmless),
        assumptions=tuple(sorted([*notes.assumptions, *map(_assumed, harmless)])),
    )


def _harmless(
    doubts: list[Doubt], outcome: Callable[[tuple[int, ...]], Outcome | None], trials: int
) -> list[Doubt]:
    """The doubts whose readings all give the same results, however the others are read."""

    def matters(at: int, places: tuple[int, ...]) -> bool:
        others = ((*places[:at], place, *places[at + 1 :]) for place in range(len(doubts[at].readings)))
        return not all(_agree(outcome(places), outcome(other)) for other in others)

    if sum(len(doubt.readings) - 1 for doubt in doubts) > trials:
        return []
    taken = tuple(doubt.taken for doubt in doubts)
    quiet = [at for at in range(len(doubts)) if not matters(at, taken)]
    # Two doubts may each be harmless alone, and matter together.
    ways = [range(len(doubt.readings)) for doubt in doubts]
    if not quiet or prod(map(len, ways)) > trials:
        return []
    return [doubts[at] for at in quiet if not any(matters(at, places) for places in product(*ways))]


def _agree(one: Outcome | None, other: Outcome | None) -> bool:
    """Whether no result changes. One reading may add another player's guess, but not mine."""
    if one is None or other is None:
        return False
    both = one.keys() & other.keys()
    mine = {key for key in one.keys() | other.keys() if key[1] == ME}
    return bool(both) and all(one.get(key) == other.get(key) for key in both | mine)


def _assumed(doubt: Doubt) -> Remark:
    reading = doubt.readings[doubt.taken]
    how = f"was read as {quoted(reading.write)}" if reading.write else "was left out"
    return Remark(doubt.line, f"{quoted(doubt.text)} {how}. Its other readings give the same result.")
