"""Which answers could be the wrong one, when a round's answers cannot all be true."""

from contextlib import suppress
from typing import NamedTuple

from brook_logic._support.wording import card_listing, count
from brook_logic.errors import LimitError
from brook_logic.notes.judging.candidates import candidates_in
from brook_logic.notes.judging.rounds import untrue_answers
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.records import NotedAnswer, Round


class Suspect(NamedTuple):
    noted: NotedAnswer
    reason: str


class Clash(NamedTuple):
    advice: str
    suspects: list[Suspect]


def find_clash(round_: Round, sight: Sight, clashing: tuple[NotedAnswer, ...]) -> Clash | None:
    """`clashing` holds answers that together leave this player no card, if there are such."""
    if untrue := [Suspect(noted, f"Not true of {cards}.") for noted, cards in untrue_answers(round_)]:
        return Clash("Change what does not fit the cards, or else correct a card.", untrue)
    # An answer that mends everything has to mend this clash too, so no other need be tried.
    if mends := [suspect for noted in clashing if (suspect := _if_reversed(sight, noted))]:
        which = "This answer" if len(mends) == 1 else f"Any one of these {len(mends)} answers"
        return Clash(f"{which} could be wrong, or else a card is.", mends)
    if clashing:
        advice = "These answers clash, and no one change is enough. Check them, and the cards too."
        return Clash(advice, [Suspect(noted, "") for noted in clashing])
    return None


def _if_reversed(sight: Sight, noted: NotedAnswer) -> Suspect | None:
    answers = tuple(other._replace(yes=not noted.yes) if other is noted else other for other in sight.answers)
    with suppress(LimitError):
        if cards := candidates_in(sight._replace(answers=answers)):
            left = f"the {card_listing(cards)}" if len(cards) <= 3 else count(len(cards), "card")
            return Suspect(noted, f"A {'no' if noted.yes else 'yes'} would leave {left}.")
    return None
