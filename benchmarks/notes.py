"""`check_notes` on a long file, and on notes with cards missing.

The long files are seeded five-seat rounds in the plain form, each with ten answers and five guesses; the time
covers reading, judging and the report's text. The incomplete notes are 60 seeded rounds of five to eight
seats with three cards left out, and the figure is the slowest of them.
"""

import random
from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import Row, agree, duration, race, seconds
from brook_logic import check_notes
from brook_logic.cards import CARDS
from brook_logic.relations import STANDARD

NAMES = ("me", "Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus")


def run() -> Iterator[Row]:
    rng = random.Random(0)
    rounds = [f"round {number}\n{_round(rng, 5)}" for number in range(1, 2001)]
    files = {"few": "".join(rounds[:200]), "many": "".join(rounds)}
    agree("results in 200 rounds", {"found": len(check_notes(files["few"]).results), "guesses": 1000})
    times = race({name: partial(_report, text) for name, text in files.items()}, heats=3)
    ratio = times["many"] / times["few"]
    yield Row(
        "checking 2,000 rounds of notes",
        duration(times["many"]),
        f"200 rounds {duration(times['few'])}",
        f"{ratio:.1f}× as long",
    )
    incomplete = [_round(rng, rng.randint(5, 8), missing=3) for _ in range(60)]
    _report(incomplete[0])  # The first imports python-constraint.
    slowest = max(seconds(partial(_report, text)) for text in incomplete)
    yield Row("a guess with three cards missing, slowest of 60", duration(slowest))


def _report(text: str) -> str:
    return str(check_notes(text))


def _round(rng: random.Random, seats: int, missing: int = 0) -> str:
    """A true round. With cards missing, only I guess, and rightly, which leaves the most to search."""
    deal = dict(zip(NAMES, rng.sample(CARDS, seats), strict=False))
    hidden = rng.sample(NAMES[1:seats], missing)
    lines = [
        "seats: " + ", ".join(f"{seat} {'?' if seat in hidden else card}" for seat, card in deal.items())
    ]
    lines.append("won: none")
    for asker in [*deal, *deal]:
        target, relation = rng.choice([seat for seat in deal if seat != asker]), rng.choice(STANDARD)
        lines.append(f"{asker} {relation} {target} {'yes' if relation(deal[asker], deal[target]) else 'no'}")
    guesses = (
        {"me": deal["me"]}
        if missing
        else {seat: rng.choice([card, *CARDS[:1]]) for seat, card in deal.items()}
    )
    return "\n".join([*lines, *(f"{seat} guesses {card}" for seat, card in guesses.items()), ""])
