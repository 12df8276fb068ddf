"""The pieces that pictures are made of. Each picture brings its own felt, so it suits any theme."""

import re
import textwrap
from html import escape

from brook_logic.cards import Card
from brook_logic.render.grid import ROWS, Cell, Cells, State

FELT, CHALK, DIM, GOLD = "#14503c", "#f4f7f2", "#9dbfb0", "#ffd166"
PAPER, RED, BLACK, BACK = "#fffdf7", "#c1121f", "#1b1b1f", "#27408b"
YES, NO = "#cfe8ff", "#ffdcb0"

MARGIN = 14
CELL_WIDTH, CELL_HEIGHT, GAP = 40, 36, 4
GRID_WIDTH = 13 * (CELL_WIDTH + GAP) - GAP
GRID_HEIGHT = 4 * (CELL_HEIGHT + GAP) - GAP
WIDTH = GRID_WIDTH + 2 * MARGIN
CARD_WIDTH, CARD_HEIGHT = 44, 60
LINE_HEIGHT = 20

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def picture(width: float, height: float, description: str, *parts: str, felt: bool = True) -> str:
    """A whole SVG. The description is for those who cannot see it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="system-ui, sans-serif" font-size="14">'
        f"<title>{_escape(description)}</title>"
        f"{box(0, 0, width, height, FELT, radius=12) if felt else ''}{''.join(parts)}</svg>"
    )


def box(x: float, y: float, width: float, height: float, fill: str, radius: int = 5, more: str = "") -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" fill="{fill}"'
        f"{' ' + more if more else ''}/>"
    )


def text(
    x: float,
    y: float,
    words: str,
    fill: str = CHALK,
    size: int = 14,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    style = f' font-size="{size}"' * (size != 14) + f' text-anchor="{anchor}"' * (anchor != "start")
    style += ' font-weight="700"' * bold
    return f'<text x="{x:g}" y="{y:g}" fill="{fill}"{style}>{_escape(words)}</text>'


def paragraphs(top: float, sentences: list[str], letters: int = 72) -> tuple[str, float]:
    """Each sentence wrapped, from `top` down; and the height of the last line."""
    lines = [line for sentence in sentences for line in textwrap.wrap(sentence, letters)]
    drawn = "".join(text(MARGIN, top + LINE_HEIGHT * (n + 1), line) for n, line in enumerate(lines))
    return drawn, top + LINE_HEIGHT * len(lines)


def shorten(words: str, letters: int) -> str:
    return words if len(words) <= letters else words[: letters - 1] + "…"


def ink(card: Card) -> str:
    return RED if card.color == "red" else BLACK


def playing_card(x: float, y: float, card: Card | None) -> str:
    """A card face up, or face down if it is None."""
    middle = x + CARD_WIDTH / 2
    if card is None:
        back = box(x, y, CARD_WIDTH, CARD_HEIGHT, BACK, more=f'stroke="{PAPER}" stroke-width="2"')
        return back + text(middle, y + 39, "?", PAPER, 26, "middle", bold=True)
    return (
        box(x, y, CARD_WIDTH, CARD_HEIGHT, PAPER, more='stroke="#8a8a8a"')
        + text(middle, y + 25, card.label, ink(card), 20, "middle", bold=True)
        + text(middle, y + 50, card.pip, ink(card), 24, "middle")
    )


def grid(left: float, top: float, cells: Cells) -> str:
    """The 4×13 grid, GRID_WIDTH by GRID_HEIGHT."""
    return "".join(
        _cell(left + column * (CELL_WIDTH + GAP), top + row * (CELL_HEIGHT + GAP), card, cells[card])
        for row, cards in enumerate(ROWS)
        for column, card in enumerate(cards)
    )


def _cell(x: float, y: float, card: Card, cell: Cell) -> str:
    fill, color, edge = {
        State.POSSIBLE: (PAPER, ink(card), ""),
        State.YES: (YES, ink(card), ""),
        State.NO: (NO, ink(card), ""),
        State.JUST_OUT: ("#3c7561", CHALK, ""),
        State.OUT: ("#104333", "#79a392", ""),
        State.IN_SIGHT: ("none", CHALK, f'stroke="{CHALK}" stroke-dasharray="3 2"'),
        State.WON: ("none", GOLD, f'stroke="{GOLD}"'),
    }[cell.state]
    if cell.heat is not None:
        fill = f"hsl(44,100%,{98 - 36 * cell.heat:.0f}%)"
    middle = x + CELL_WIDTH / 2
    parts = [
        box(x, y, CELL_WIDTH, CELL_HEIGHT, fill, more=edge),
        text(
            middle, y + (17 if cell.tag else 23), card.symbol, color, anchor="middle", bold=color == ink(card)
        ),
    ]
    if cell.tag:
        parts.append(
            text(middle, y + 31, shorten(cell.tag, 5), BLACK if color == RED else color, 10, "middle")
        )
    if cell.state == State.JUST_OUT:
        parts.insert(1, f'<path d="M{x + 4:g} {y + 32:g}l32 -28" stroke="#e0705a" stroke-width="2"/>')
    if cell.ringed:
        ring = f'stroke="{GOLD}" stroke-width="3"'
        parts.append(box(x - 1.5, y - 1.5, CELL_WIDTH + 3, CELL_HEIGHT + 3, "none", 6, ring))
    return "".join(parts)


def _escape(words: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", words), quote=False)
