"""A plan as a decision tree, in text and as a picture."""

from collections.abc import Iterator
from fractions import Fraction
from math import log2

from brook_logic._support.wording import card_listing, count
from brook_logic.cards import CardSet
from brook_logic.render import shapes
from brook_logic.render.grid import ROWS
from brook_logic.render.shapes import BLACK, CHALK, DIM, GOLD, MARGIN, PAPER, box, shorten, text
from brook_logic.solver.plans import Plan

_QUESTION_WIDTH, _BRANCH_WIDTH, _ENDING_WIDTH = 128, 46, 220
_ROW_HEIGHT, _BOX_HEIGHT, _TOP = 52, 42, 40
_DOT = 8


def plan_summary(plan: Plan) -> str:
    if not plan.endings:
        return "No card fits the answers"
    return f"{plan.bits:.3f} bits, right guess {odds(plan.chance_right)}, forced {odds(plan.chance_forced)}"


def odds(chance: Fraction) -> str:
    """
    >>> odds(Fraction(4, 48)), odds(Fraction(0))
    ('1 in 12', 'never')
    """
    if chance.denominator == 1:
        return "always" if chance else "never"
    return f"{chance.numerator} in {chance.denominator}"


def plan_text(plan: Plan) -> str:
    def lines(plan: Plan, lead: str, indent: str) -> Iterator[str]:
        yield lead + (f"{plan.question}?" if plan.branches else _ending(plan.view.candidates))
        for word, branch in plan.branches.items():
            yield from lines(branch, f"{indent}{word}: ", indent + "  ")

    return "\n".join([plan_summary(plan), *lines(plan, "", "  ")])


def plan_svg(plan: Plan) -> str:
    """The tree grows from left to right, with a row for each ending."""
    parts: list[str] = []
    step, total = _QUESTION_WIDTH + _BRANCH_WIDTH, len(plan.view.candidates)
    right = MARGIN + _depth(plan) * step
    rows = 0

    def draw(plan: Plan, x: float) -> tuple[float, float]:
        """Draw this part of the tree, and give the point where a branch should meet it."""
        nonlocal rows
        if not plan.branches:
            y = _TOP + (rows + 0.5) * _ROW_HEIGHT
            rows += 1
            parts.append(_ending_svg(right, y, plan.view.candidates, total))
            return right - 4, y
        ends = {word: draw(branch, x + step) for word, branch in plan.branches.items()}
        y = sum(end[1] for end in ends.values()) / 2
        parts.extend(_branch_svg(x + _QUESTION_WIDTH, y, *end, word) for word, end in ends.items())
        parts.append(_question_svg(x, y, plan))
        return x, y

    draw(plan, MARGIN)
    width = max(right + _ENDING_WIDTH + MARGIN, 430)
    title = text(MARGIN, 28, plan_summary(plan), GOLD, 15, bold=True)
    return shapes.picture(width, _TOP + rows * _ROW_HEIGHT + MARGIN - 4, plan_text(plan), title, *parts)


def _depth(plan: Plan) -> int:
    return max((1 + _depth(branch) for branch in plan.branches.values()), default=0)


def _ending(cards: CardSet) -> str:
    if len(cards) == 1:
        return f"{card_listing(cards)}, forced"
    return count(len(cards), "card") if cards else "cannot happen"


def _question_svg(x: float, y: float, plan: Plan) -> str:
    assert plan.question is not None
    target, middle = plan.question.target, x + _QUESTION_WIDTH / 2
    phrase, card = plan.question.relation.phrase.removeprefix("the "), plan.view.visible[target]
    return (
        box(x, y - _BOX_HEIGHT / 2, _QUESTION_WIDTH, _BOX_HEIGHT, PAPER, 8)
        + text(middle, y - 3, shorten(phrase, 18), BLACK, 12, "middle")
        + text(middle, y + 14, f"{shorten(target, 7)}'s {card.symbol}?", shapes.ink(card), 14, "middle", True)
    )


def _branch_svg(x: float, y: float, to_x: float, to_y: float, word: str) -> str:
    line = f'<path d="M{x:g} {y:g}h10V{to_y:g}H{to_x:g}" fill="none" stroke="{DIM}" stroke-width="2"/>'
    return line + text(x + 16, to_y - 6, word, shapes.YES if word == "yes" else shapes.NO, 12, bold=True)


def _ending_svg(x: float, y: float, cards: CardSet, total: int) -> str:
    """The 4×13 grid in small, and what it amounts to."""
    top, left, forced = y - 2 * _DOT, x + 13 * _DOT + 10, len(cards) == 1
    squares = "".join(
        f"M{x + column * _DOT:g} {top + row * _DOT:g}h{_DOT - 1}v{_DOT - 1}h{1 - _DOT}z"
        for row, suit in enumerate(ROWS)
        for column, card in enumerate(suit)
        if card in cards
    )
    color = GOLD if forced else CHALK
    return (
        box(x - 2, top - 2, 13 * _DOT + 3, 4 * _DOT + 3, "#0d3a2b", 3)
        + f'<path d="{squares}" fill="{color}"/>'
        + text(left, y - 2 if cards else y + 5, _ending(cards), color if cards else DIM, bold=bool(cards))
        + (text(left, y + 14, f"{log2(total / len(cards)):.2f} bits", DIM, 12) if cards else "")
    )
