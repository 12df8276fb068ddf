"""Lesson 9's pictures: the worlds inside a guesser's head, and rounds imagined in each."""

from math import lcm
from typing import Literal

from brook_logic._support.wording import card_listing
from brook_logic.cards import Card
from brook_logic.lessons.lesson_09.bayes import Row
from brook_logic.render.shapes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CHALK,
    DIM,
    GOLD,
    MARGIN,
    PAPER,
    WIDTH,
    box,
    ink,
    picture,
    playing_card,
    text,
)
from brook_logic.solver.evidence import Guess

_TOP, _ROW, _LEFT, _STEP = 40, CARD_HEIGHT + 12, 118, 50


def heads_svg(rows: list[Row], guess: Guess, last: Literal["", "The guess", "Likelihood"] = "") -> str:
    """For each card of mine, the guesser's candidates; and a last column, if it is named."""
    lines = []
    for row in rows:
        remarks = {
            "The guess": "fits" if row.likelihood else "does not fit",
            "Likelihood": str(row.likelihood),
        }
        lines.append((list(row.theirs), remarks.get(last, "")))
    description = " ".join(
        f"If you wear the {row.mine.symbol}, {guess.seat} has the {card_listing(row.theirs)} to choose from."
        for row in rows
    )
    return _worlds(rows, guess, lines, (f"{guess.seat}'s candidates are", last), description)


def rounds_svg(rows: list[Row], guess: Guess) -> str:
    """Equally many rounds in each world, in which the guesser names each candidate equally often."""
    rounds = lcm(*(len(row.theirs) for row in rows))
    lines = []
    for row in rows:
        named = [card for card in row.theirs for _ in range(rounds // len(row.theirs))]
        lines.append((named, f"{named.count(guess.card)} of {rounds}"))
    description = " ".join(
        f"If you wear the {row.mine.symbol}, {guess.seat} names the {guess.card.symbol} in {tally} rounds."
        for row, (_, tally) in zip(rows, lines, strict=True)
    )
    headings = f"In {rounds} rounds, {guess.seat} guesses", f"Rounds with {guess.card.symbol}"
    return _worlds(rows, guess, lines, headings, description)


def _worlds(
    rows: list[Row],
    guess: Guess,
    lines: list[tuple[list[Card], str]],
    headings: tuple[str, str],
    description: str,
) -> str:
    right = WIDTH - MARGIN
    parts = [
        text(MARGIN, 27, "If you wear", bold=True),
        text(_LEFT, 27, headings[0], bold=True),
        text(right, 27, headings[1], anchor="end", bold=True),
    ]
    for place, (row, (cards, remark)) in enumerate(zip(rows, lines, strict=True)):
        y = _TOP + place * _ROW
        step = min(_STEP, 7 * _STEP // len(cards))
        parts += [
            playing_card(MARGIN + 14, y, row.mine),
            text(MARGIN + CARD_WIDTH + 34, y + 35, "→", DIM, 18, "middle"),
            box(_LEFT, y + 4, (len(cards) - 1) * step + 64, CARD_HEIGHT - 8, "#0d3a2b", radius=16),
            *(_chip(_LEFT + 12 + n * step, y + 14, card, card == guess.card) for n, card in enumerate(cards)),
            text(right, y + 35, remark, GOLD if row.likelihood else CHALK, 16, "end", bool(row.likelihood)),
        ]
    return picture(WIDTH, _TOP + len(rows) * _ROW + 2, description, *parts)


def _chip(x: float, y: float, card: Card, named: bool) -> str:
    ring = box(x - 3, y - 3, 46, 38, "none", 7, f'stroke="{GOLD}" stroke-width="2"') if named else ""
    face = box(x, y, 40, 32, GOLD if named else PAPER)
    return ring + face + text(x + 20, y + 21, card.symbol, ink(card), anchor="middle", bold=True)
