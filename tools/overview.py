"""Draw the start page's picture of how a round goes: `python -m tools.overview`."""

from brook_logic import Card, CardSet, View
from brook_logic.render import shapes
from brook_logic.render.grid import ROWS
from brook_logic.render.shapes import BLACK, DIM, GOLD, NO, PAPER, YES, box, text
from tools.notebooks import ROOT

PATH = ROOT / "lessons" / "pictures" / "a-round.svg"

_PANEL, _MARGIN = 276, 12
_TABLE = View({"Ana": "2H", "Ben": "7S", "Cy": "9D"}, me="you")
_ASKED = _TABLE.hear("you color Ana", False).hear("you > Cy", True)
_GUESS = Card("QS")


def overview() -> str:
    start, first, left = _ASKED.history()
    look, ask, guess = (_MARGIN + step * (_PANEL + _MARGIN) for step in range(3))
    steps = [
        ("1. Look", "You see every card but your own."),
        ("2. Ask", "Twice, compare it with another."),
        ("3. Guess", "Name it, and it is yours."),
    ]
    parts = []
    for x, (title, line) in zip((look, ask, guess), steps, strict=True):
        parts += [box(x, _MARGIN, _PANEL, 256, "#0f4231", 10), text(x + 14, 40, title, GOLD, 19, bold=True)]
        parts.append(text(x + 14, 62, line))
    for place, (seat, card) in enumerate({"you": None, **_TABLE.visible}.items()):
        x = look + 20 + 64 * place
        parts += [shapes.playing_card(x, 76, card), text(x + 22, 153, seat, size=13, anchor="middle")]
    for y, answer in zip((78, 120), _ASKED.answers, strict=True):
        words = answer.question.sentence.removeprefix("Is my card ").removeprefix("the ").capitalize()
        words = words.replace(answer.question.target.lower(), answer.question.target)
        parts += [box(ask + 14, y, 196, 32, PAPER, 14), text(ask + 26, y + 21, words, BLACK)]
        parts.append(box(ask + 216, y, 46, 32, YES if answer.yes else NO, 8))
        parts.append(text(ask + 239, y + 21, answer.word.capitalize(), BLACK, anchor="middle", bold=True))
    parts += [
        shapes.playing_card(guess + 20, 82, _GUESS),
        text(guess + 78, 106, f"“{_GUESS.name.capitalize()}?”", bold=True),
        text(guess + 78, 128, "Four cards win the game.", size=13),
        _small_grid(look, start, f"Yours is one of {len(start)} cards."),
        _small_grid(ask, left, f"{len(start)} → {len(first)} → {len(left)} cards."),
        _small_grid(guess, left, f"1 chance in {len(left)}. Could you do better?", _GUESS),
    ]
    description = " ".join(f"{title}: {line}" for title, line in steps)
    return shapes.picture(guess + _PANEL + _MARGIN, 280, description, *parts) + "\n"


def _small_grid(left: float, cards: CardSet, caption: str, guess: Card | None = None) -> str:
    parts = [text(left + _PANEL / 2, 257, caption, DIM, 13, "middle")]
    for row, suit in enumerate(ROWS):
        for column, card in enumerate(suit):
            x, y = left + 15 + 19 * column, 166 + 19 * row
            parts.append(
                box(x, y, 17, 17, GOLD if card is guess else PAPER if card in cards else "#1d5a45", 3)
            )
            if card in cards:
                parts.append(text(x + 8.5, y + 13, card.pip, shapes.ink(card), 12, "middle"))
    return "".join(parts)


if __name__ == "__main__":
    PATH.write_text(overview(), encoding="utf-8", newline="\n")
