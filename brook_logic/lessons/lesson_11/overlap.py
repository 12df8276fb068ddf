"""Lesson 11's first screen: two entropies as bars, which overlap by their mutual information."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from brook_logic.cards import Card
from brook_logic.errors import BrookError
from brook_logic.lessons.our_table import TABLE
from brook_logic.render.shapes import BLACK, DIM, GOLD, MARGIN, YES, box, picture, text
from brook_logic.render.worlds import WIDTH
from brook_logic.screens.screen import Event, Screen
from brook_logic.worlds import Worlds

_OTHER = "#d9a7e8"

TOPICS: dict[str, Callable[[Card], Hashable]] = {
    "color": lambda card: card.color,
    "suit": lambda card: card.suit,
    "rank": lambda card: card.rank,
    "whole card": lambda card: card,
}
QUESTIONS = tuple(
    TABLE.split(question).question for question in ("me color Ana", "me suit Ana", "me > Ben", "me < Ana")
)


class Bars(NamedTuple):
    """The entropy of what you care about, that of the answer, and the bits that they share."""

    topic: float
    answer: float
    shared: float

    @property
    def joint(self) -> float:
        return self.topic + self.answer - self.shared


def bars(topic: str, question: str, slip: Fraction = Fraction(0)) -> Bars:
    """At our table. A world is a card, together with the answer that is heard."""
    yes, about = TABLE.split(question).yes, TOPICS[topic]
    worlds = Worlds(
        product(TABLE.candidates, (True, False)),
        weights=lambda world: 1 - slip if (world[0] in yes) == world[1] else slip,
    )

    def cared_about(world: tuple[Card, bool]) -> Hashable:
        return about(world[0])

    def heard(world: tuple[Card, bool]) -> bool:
        return world[1]

    return Bars(worlds.entropy(cared_about), worlds.entropy(heard), worlds.gain(heard, about=cared_about))


def bars_svg(bars: Bars, topic: str, answer: str = "the answer") -> str:
    """The two bars, one above the other, and a line of words for each of their three pieces."""
    missing, other = abs(bars.topic - bars.shared), abs(bars.answer - bars.shared)
    scale = (WIDTH - 2 * MARGIN) / max(2, bars.joint)

    def piece(start: float, bits: float, y: int, fill: str) -> str:
        x, width = round(MARGIN + scale * start, 1), round(scale * bits, 1)
        figure = text(x + width / 2, y + 22, f"{bits:.3f}", BLACK, 15, "middle") if width > 44 else ""
        return box(x, y, width, 34, fill, 0) + figure

    pieces = [
        (YES, f"{missing:.3f} still missing about {topic}"),
        (GOLD, f"{bars.shared:.3f} shared: the mutual information"),
        (_OTHER, f"{other:.3f} in {answer}, about something else"),
    ]
    right = round(MARGIN + scale * bars.joint, 1)
    x, anchor = (MARGIN + scale * missing, "start") if scale * missing < 150 else (max(right, 300), "end")
    parts = [
        text(MARGIN, 26, f"Entropy of {topic}: {bars.topic:.3f}", size=16, bold=True),
        piece(0, missing, 34, YES) + piece(missing, bars.shared, 34, GOLD),
        piece(missing, bars.shared, 71, GOLD) + piece(bars.topic, other, 71, _OTHER),
        text(x, 124, f"Entropy of {answer}: {bars.answer:.3f}", size=16, anchor=anchor, bold=True),
        f'<path d="M{MARGIN} 132v6H{right:g}v-6" fill="none" stroke="{DIM}" stroke-width="2"/>',
        text((MARGIN + right) / 2, 156, f"both together: {bars.joint:.3f}", DIM, 15, "middle"),
    ]
    for y, (fill, words) in zip((172, 195, 218), pieces, strict=True):
        parts += [box(MARGIN, y, 16, 16, fill, 3), text(MARGIN + 24, y + 14, words, size=16)]
    return picture(WIDTH, 246, "In bits: " + "; ".join(words for _, words in pieces), *parts)


class Overlap(Screen):
    template = "overlap"
    topics, questions, table = TOPICS, QUESTIONS, TABLE

    def __init__(self) -> None:
        self.topic, self.question, self.percent = "suit", str(QUESTIONS[0]), 0
        super().__init__()

    @property
    def bars(self) -> Bars:
        return bars(self.topic, self.question, Fraction(self.percent, 100))

    def do_topic(self, event: Event) -> None:
        self.topic = event.value

    def do_question(self, event: Event) -> None:
        self.question = event.value

    def do_slip(self, event: Event) -> None:
        if event.value not in map(str, range(101)):
            raise BrookError("The share of slips is a whole number from 0 to 100.")
        self.percent = int(event.value)

    def picture(self) -> str:
        return bars_svg(self.bars, f"the {self.topic}")

    def describe(self) -> str:
        return "Two entropies, drawn as bars that overlap."
