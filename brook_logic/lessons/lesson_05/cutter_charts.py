"""The three charts of lesson 5's screen. They are drawn on the screen's felt, and bring none of their own."""

from collections.abc import Collection, Sequence
from math import ceil, log2

from brook_logic.render.shapes import BLACK, CHALK, DIM, GOLD, NO, YES, box, picture, text
from brook_logic.solver.entropy import entropy

AREAS_WIDTH, CURVE_WIDTH, HEIGHT = 480, 300, 250
_LEFT, _TOP, _FLOOR, _KEY = 36, 30, 222, 140
_RUN_WIDTH, _RUN_HEIGHT, _RUN_POINTS = 480, 110, 200


def areas_svg(cut: int, total: int, dealt: int | None) -> str:
    """Each answer as a block that stands on its cards, and the level of the two poured flat."""
    right, tallest = AREAS_WIDTH - 12, max(1, ceil(log2(total)))
    card, bit = (right - _LEFT) / total, (_FLOOR - _TOP) / tallest
    parts = [text(0, 14, "Bits that each answer gives", bold=True)]
    parts += [_rule(right, _FLOOR - bits * bit, str(bits)) for bits in range(tallest + 1)]
    gain, key = entropy([cut, total - cut]), []
    for word, start, size, color in (("yes", 0, cut, YES), ("no", cut, total - cut, NO)):
        if not size:
            continue
        bits = log2(total / size)
        left, top = _LEFT + start * card, _FLOOR - bits * bit
        parts.append(box(left, top, size * card, bits * bit, color, 0))
        parts += [box(left + n * card + 1, _FLOOR + 6, card - 2, 14, color, 2) for n in range(size)]
        key.append((f"▮ {word}: {bits:.3f} bits", color))
    level = _FLOOR - gain * bit
    parts += [_line(right, level, BLACK, 5), _line(right, level, GOLD, 3, dashed=True)]
    # Only a narrow block is tall, so the top of the middle is always free.
    for row, (words, color) in enumerate([*key, (f"╍ expected gain: {gain:.3f} bits", GOLD)]):
        parts.append(text(_KEY, _TOP + 21 + 32 * row, words, color, bold=True))
    if dealt is not None:
        parts.append(text(_LEFT + (dealt + 0.5) * card, HEIGHT, "▲", GOLD, 11, "middle"))
    description = f"{cut} cards get a yes and {total - cut} get a no. The average height is {gain:.2f} bits."
    return picture(AREAS_WIDTH, HEIGHT, description, *parts, felt=False)


def curve_svg(cut: int, total: int, tried: Collection[int]) -> str:
    """The expected gain of each cut that has been tried. The scale runs past 1, to give nothing away."""
    right, bit = CURVE_WIDTH - 14, (_FLOOR - _TOP) / 1.5

    def dot(yes: int, radius: float, color: str) -> str:
        x, y = _LEFT + (right - _LEFT) * yes / total, _FLOOR - bit * entropy([yes, total - yes])
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{color}"/>'

    return picture(
        CURVE_WIDTH,
        HEIGHT,
        "Expected gain by the number of cards that get a yes. The best so far is "
        f"{max(entropy([yes, total - yes]) for yes in tried):.2f} bits.",
        text(8, 14, "Expected gain of each cut", bold=True),
        *(_rule(right, _FLOOR - bits * bit, f"{bits:g}") for bits in (0, 0.5, 1, 1.5)),
        text(_LEFT, _FLOOR + 18, "0", DIM, 12, "middle"),
        text((_LEFT + right) / 2, _FLOOR + 18, "cards that get a yes", DIM, 12, "middle"),
        text(right, _FLOOR + 18, str(total), DIM, 12, "middle"),
        *(dot(yes, 2.5, CHALK) for yes in sorted(tried)),
        dot(cut, 6, GOLD),
        felt=False,
    )


def run_svg(averages: Sequence[float], gain: float) -> str:
    """The average of the bits received so far, deal by deal, against the expected gain."""
    right, floor, tallest = _RUN_WIDTH - 12, _RUN_HEIGHT - 8, 2
    bit, span = (floor - 24) / tallest, max(len(averages) - 1, 20)
    shown = range(len(averages) - 1, -1, -(1 + len(averages) // _RUN_POINTS))
    points = [(_LEFT + (right - _LEFT) * n / span, floor - bit * min(averages[n], tallest)) for n in shown]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return picture(
        _RUN_WIDTH,
        _RUN_HEIGHT,
        f"The average of the bits received, beside the expected gain of {gain:.2f}.",
        text(0, 14, "Average bits so far, deal after deal", bold=True),
        *(_rule(right, floor - bits * bit, str(bits)) for bits in range(tallest + 1)),
        _line(right, floor - gain * bit, GOLD, 3, dashed=True),
        f'<polyline points="{path}" fill="none" stroke="{CHALK}" stroke-width="2"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{CHALK}"/>' for x, y in points[:1]),
        felt=False,
    )


def _rule(right: float, y: float, label: str) -> str:
    return _line(right, y, "#3c7561", 1) + text(_LEFT - 7, y + 4, label, DIM, 12, "end")


def _line(right: float, y: float, color: str, width: int, dashed: bool = False) -> str:
    dashes = ' stroke-dasharray="8 5"' * dashed
    return f'<path d="M{_LEFT} {y:.1f}H{right}" stroke="{color}" stroke-width="{width}"{dashes}/>'
