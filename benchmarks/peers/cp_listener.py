"""The listener's candidates from CP-SAT.

A card is an integer, tied to its rank, suit, color and parity. CP-SAT cannot keep its work between queries,
so each query asks for a deal with a new card at one seat, and hints at new cards for all the others.
"""

from collections.abc import Sequence
from typing import Any

from ortools.sat.python import cp_model

from benchmarks.peers.swaps import Swaps
from brook_logic import Answer, CardSet
from brook_logic.cards import ALL
from brook_logic.solver.search.network import cards_in


def listen(seats: Sequence[str], answers: Sequence[Answer], won: CardSet) -> list[int]:
    """The mask of each seat's candidates."""
    model, deck = cp_model.CpModel(), ALL ^ won.mask
    hands = {seat: _hand(model, deck) for seat in seats}
    cards = [hand["card"] for hand in hands.values()]
    model.add_all_different(cards)
    for question, yes in answers:
        _answer(model, hands[question.asker], question.relation.name, hands[question.target], yes)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # On problems this small, these cost more than they save.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.linearization_level = 0
    solver.parameters.symmetry_level = 0
    found, swaps = [0] * len(seats), Swaps(seats, answers, deck)
    for seat, card in enumerate(cards):
        while doubtful := deck & ~found[seat]:
            query = model.clone()
            query.add_linear_expression_in_domain(card, cp_model.Domain.from_values(list(cards_in(doubtful))))
            for other, vouched in zip(cards, found, strict=True):
                if deck & ~vouched:
                    query.add_hint(other, (deck & ~vouched).bit_length() - 1)
            if solver.solve(query) != cp_model.OPTIMAL:
                break
            shown = swaps.of([solver.value(other) for other in cards])
            found = [old | new for old, new in zip(found, shown, strict=True)]
    return found


def _hand(model: Any, deck: int) -> dict[str, Any]:
    card = model.new_int_var_from_domain(cp_model.Domain.from_values(list(cards_in(deck))), "")
    rank, suit, half = model.new_int_var(0, 12, ""), model.new_int_var(0, 3, ""), model.new_int_var(0, 6, "")
    color, parity = model.new_bool_var(""), model.new_bool_var("")
    model.add(card == 4 * rank + suit)
    model.add(rank == 2 * half + parity)
    model.add_allowed_assignments([suit, color], [(0, 0), (1, 1), (2, 1), (3, 0)])
    return {"card": card, "rank": rank, "suit": suit, "color": color, "parity": parity}


def _answer(model: Any, mine: dict[str, Any], relation: str, theirs: dict[str, Any], yes: bool) -> None:
    if relation in mine:
        model.add(mine[relation] == theirs[relation] if yes else mine[relation] != theirs[relation])
    else:
        high, low = (mine, theirs) if (relation[0] == ">") == yes else (theirs, mine)
        model.add(high["rank"] >= low["rank"] + int((len(relation) == 1) == yes))
