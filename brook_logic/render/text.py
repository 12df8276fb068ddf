"""Values as plain text, for a terminal."""

from brook_logic._support.wording import count
from brook_logic.cards import CardSet
from brook_logic.render.grid import ROWS
from brook_logic.solver.splits import Ranking
from brook_logic.solver.view import View


def grid_text(cards: CardSet) -> str:
    """
    >>> print(grid_text(CardSet("AC 10H KS")))
    ♣  A  .  .  .  .  .  .  .  .  .  .  .  .
    ♦  .  .  .  .  .  .  .  .  .  .  .  .  .
    ♥  .  .  .  .  .  .  .  .  . 10  .  .  .
    ♠  .  .  .  .  .  .  .  .  .  .  .  .  K
    """
    return "\n".join(
        row[0].pip + "".join(f"{c.label if c in cards else '.':>3}" for c in row) for row in ROWS
    )


def view_summary(view: View) -> str:
    if not view.candidates:
        return "No card fits the answers"
    return f"{count(len(view.candidates), 'card')} possible, {view.bits:.2f} bits to go"


def view_text(view: View) -> str:
    lines = ["In sight: " + (", ".join(f"{seat} {card}" for seat, card in view.visible.items()) or "nobody")]
    if view.won:
        lines.append(f"Won: {view.won}")
    if view.answers:
        lines.append("Heard: " + ", ".join(map(str, view.answers)))
    return "\n".join([*lines, f"{view_summary(view)}, for {view.me}:", grid_text(view.candidates)])


def place_labels(ranking: Ranking) -> list[str]:
    """Each split's place, with `=` before one that is shared."""
    places = ranking.places()
    return [f"{'=' if places.count(place) > 1 else ''}{place}" for place in places]


def ranking_text(ranking: Ranking) -> str:
    width = max([len("question"), *(len(str(split.question)) for split in ranking)])
    rows = [
        f"{place:>5}  {split.question!s:<{width}}  {len(split.yes):>3}  {len(split.no):>3}  {split.bits:.3f}"
        for place, split in zip(place_labels(ranking), ranking, strict=True)
    ]
    return "\n".join([f"place  {'question':<{width}}  yes   no   bits", *rows])
