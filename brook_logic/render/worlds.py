"""Possible worlds as pictures: the worlds, a split of them, and who cannot tell which of them apart."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from brook_logic._support.wording import count
from brook_logic.cards import Card
from brook_logic.render.shapes import (
    BLACK,
    CHALK,
    DIM,
    GOLD,
    MARGIN,
    NO,
    PAPER,
    YES,
    box,
    picture,
    shorten,
    text,
)
from brook_logic.worlds import Piles, Worlds

WIDTH = 440
"""Narrow enough to be read on a phone."""

_MOST_DRAWN, _MOST_WITH_AGENTS, _MOST_AGENTS = 60, 24, 5
_MOST_PILES, _MOST_IN_A_PILE, _MOST_WRITTEN = 16, 12, 12
_ROOM, _CHIP, _GAP, _LETTER = WIDTH - 2 * MARGIN, 24, 5, 7.8


def label(value: object) -> str:
    """A world or an answer, as briefly as it can be read.

    >>> label(("May", 15)), label({"Ana": Card("KS")}), label(((1, 2), 3))
    ('May 15', 'Ana K♠', '(1 2) 3')
    """
    if isinstance(value, Card):
        return value.symbol
    if isinstance(value, Mapping):
        return ", ".join(f"{label(key)} {label(part)}" for key, part in value.items())
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(label, value))) + "}"
    if isinstance(value, tuple) and value:
        return " ".join(f"({label(part)})" if isinstance(part, tuple) else label(part) for part in value)
    return str(value)


def worlds_text(worlds: Worlds[Any]) -> str:
    if not worlds:
        return "No worlds"
    return f"{count(len(worlds), 'world')}: {'; '.join(_labels(worlds, _MOST_WRITTEN))}"


def worlds_svg(worlds: Worlds[Any]) -> str:
    title = count(len(worlds), "world") if worlds else "No worlds"
    parts, top = [text(MARGIN, 28, title, GOLD, 15, bold=True)], 40.0
    described = [worlds_text(worlds)]
    small = 0 < len(worlds) <= _MOST_WITH_AGENTS and 0 < len(worlds.sees) <= _MOST_AGENTS
    if not small or _uneven(worlds):
        chips, _, height = _chips(_labels(worlds, _MOST_DRAWN), PAPER, _ROOM)
        parts.append(_at(MARGIN, top, chips))
        top += height + _GAP
    if small:
        for agent, see in worlds.sees.items():
            piles = [[label(world) for world in pile] for pile in worlds.split(see).values()]
            boxes, _, height = _flow(map(_look_alikes, piles), _ROOM)
            heading = f"{shorten(label(agent), 12)} cannot tell apart the worlds in one box"
            parts += [text(MARGIN, top + 14, heading), _at(MARGIN, top + 22, boxes)]
            described.append(f"{heading}: {' | '.join('; '.join(pile) for pile in piles)}")
            top += height + 30
        parts.append(
            text(MARGIN, top + 10, "Gold: alone in its box, so that agent knows the world.", DIM, 13)
        )
        top += 18
    return picture(WIDTH, top + MARGIN - _GAP, ". ".join(described), *parts)


def piles_svg(piles: Piles) -> str:
    title = f"{count(len(piles), 'answer')}, {count(sum(map(len, piles.values())), 'world')}"
    parts, top, described = [text(MARGIN, 28, title, GOLD, 15, bold=True)], 38.0, [title]
    for place, (answer, chance) in enumerate(islice(piles.chances().items(), _MOST_PILES)):
        color = (YES, NO)[not answer if isinstance(answer, bool) else place % 2]
        name, size = shorten(label(answer), 24), f"{count(len(piles[answer]), 'world')}, {_percent(chance)}"
        chips, _, height = _chips(_labels(piles[answer], _MOST_IN_A_PILE, chances=False), color, _ROOM)
        parts += [
            text(MARGIN, top + 14, name, CHALK, bold=True),
            text(WIDTH - MARGIN, top + 14, size, DIM, anchor="end"),
            box(MARGIN, top + 20, _ROOM, 6, "#0d3a2b", 3),
            box(MARGIN, top + 20, round(max(2, chance * _ROOM), 1), 6, color, 3),
            _at(MARGIN, top + 31, chips),
        ]
        described.append(f"{name}: {size}")
        top += height + 40
    if len(piles) > _MOST_PILES:
        parts.append(text(MARGIN, top + 12, f"and {count(len(piles) - _MOST_PILES, 'more answer')}", DIM))
        top += 20
    return picture(WIDTH, top + MARGIN - _GAP, ". ".join(described), *parts)


def _uneven(worlds: Worlds[Any]) -> bool:
    return len(set(worlds.chances().values())) > 1


def _labels(worlds: Worlds[Any], most: int, chances: bool = True) -> list[str]:
    """The first few worlds. A short list has their chances too, if those differ."""
    labels = [shorten(label(world), 42) for world in islice(worlds, most)]
    if len(worlds) > most:
        return [*labels, f"and {len(worlds) - most:,} more"]
    if chances and _uneven(worlds):
        return [
            f"{words} ({_percent(float(p))})"
            for words, p in zip(labels, worlds.chances().values(), strict=True)
        ]
    return labels


def _percent(chance: float) -> str:
    return "over 99.9%" if 0.9995 <= chance < 1 else f"{100 * chance:.3g}%"


Drawing = tuple[str, float, float]
"""SVG with its corner at the origin, its width and its height."""


def _look_alikes(labels: list[str]) -> Drawing:
    chips, width, height = _chips(labels, GOLD if len(labels) == 1 else PAPER, _ROOM - 8)
    frame = box(0, 0, width + 8, height + 8, "#0d3a2b", 8, f'stroke="{DIM}"')
    return frame + _at(4, 4, chips), width + 8, height + 8


def _chips(labels: list[str], fill: str, room: float) -> Drawing:
    def chip(words: str) -> Drawing:
        width = round(12 + sum(_LETTER if letter.isascii() else 12 for letter in words))
        return box(0, 0, width, _CHIP, fill) + text(width / 2, 17, words, BLACK, 13, "middle"), width, _CHIP

    return _flow((chip(shorten(words, 50)) for words in labels), room)


def _flow(drawings: Iterable[Drawing], room: float) -> Drawing:
    """The drawings from left to right, in as many rows as they need."""
    parts, x, y, right, bottom = [], 0.0, 0.0, 0.0, 0.0
    for svg, width, height in drawings:
        if x and x + width > room:
            x, y = 0, bottom + _GAP
        parts.append(_at(x, y, svg))
        right, bottom = max(right, x + width), max(bottom, y + height)
        x += width + _GAP
    return "".join(parts), right, bottom


def _at(x: float, y: float, svg: str) -> str:
    return f'<g transform="translate({x:g} {y:g})">{svg}</g>'
