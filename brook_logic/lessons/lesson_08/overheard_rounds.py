"""The rounds of lesson 8, which are heard and never seen, and their pictures."""

from collections.abc import Sequence
from math import cos, pi, sin

from brook_logic.cards import DECK, CardSet
from brook_logic.render import shapes
from brook_logic.render.shapes import CARD_HEIGHT, CARD_WIDTH, CHALK, GOLD, MARGIN, WIDTH
from brook_logic.solver.listener import Listener

SEATS = ("Ana", "Ben", "Cy", "Dee", "Eli")
SIX_CARDS = CardSet("2C 3C 5H 8S 9H JD")


def ring(seats: int, relation: str, yes: bool) -> Listener:
    """Each player asks the same question about the next, and the last about the first."""
    names = SEATS[:seats]
    pairs = zip(names, (*names[1:], names[0]), strict=True)
    return Listener(names, [(f"{asker} {relation} {target}", yes) for asker, target in pairs])


NEXT_DOOR = Listener(
    SEATS[:3], [("Ana > Ben", True), ("Ben suit Cy", True), ("Cy > Ana", True)], won=DECK - SIX_CARDS
)
STAIRCASE = Listener(SEATS[:4], [("Ana > Ben", True), ("Ben > Cy", True), ("Cy > Dee", True)])
THREE_COLORS = ring(3, "color", False)
TANGLE = ring(4, ">", False).hear("Cy color Dee", True)

ROUNDS = {
    "Staircase": STAIRCASE,
    "Six cards": NEXT_DOOR,
    "Endless stairs": ring(3, ">", True),
    "Three colors": THREE_COLORS,
    "Tangle": TANGLE,
}


def round_svg(listener: Listener, *captions: str) -> str:
    """What is heard, under the cards in play if they are few, or else under the players' hidden cards."""
    deck = DECK - listener.won
    few = len(deck) <= len(SIX_CARDS)
    cards = [(card, "") for card in deck] if few else [(None, seat) for seat in listener.seats]
    parts = []
    for place, (card, name) in enumerate(cards):
        middle = WIDTH / 2 + (place - (len(cards) - 1) / 2) * 70
        parts.append(shapes.playing_card(middle - CARD_WIDTH / 2, MARGIN, card))
        parts.append(shapes.text(middle, MARGIN + CARD_HEIGHT + 17, name, size=13, anchor="middle"))
    heard = [
        f"{question.asker}: “{question.sentence}” {'Yes' if yes else 'No'}."
        for question, yes in listener.answers
    ]
    words, bottom = shapes.paragraphs(MARGIN + CARD_HEIGHT + (6 if few else 22), [*heard, *captions])
    in_play = [f"The deck is {deck}."] if few else []
    return shapes.picture(WIDTH, bottom + MARGIN, " ".join([*in_play, *heard, *captions]), *parts, words)


def rings_svg(sizes: Sequence[int]) -> str:
    """Rings of players who take red and black in turn. Neighbors who end up alike are marked."""
    parts, said = [], []
    for place, size in enumerate(sizes):
        middle = WIDTH * (place + 0.5) / len(sizes)
        turns = [2 * pi * seat / size for seat in range(size)]
        points = [(round(middle + 54 * sin(turn)), round(88 - 54 * cos(turn))) for turn in turns]
        for seat, (x, y) in enumerate(points):
            before = (seat - 1) % size
            clash = seat % 2 == before % 2
            stroke = f'"{GOLD}" stroke-width="4" stroke-dasharray="5 4"' if clash else f'"{CHALK}"'
            parts.append(f'<path d="M{x} {y}L{points[before][0]} {points[before][1]}" stroke={stroke}/>')
        for seat, (x, y) in enumerate(points):
            color, fill = ("black", shapes.BLACK) if seat % 2 else ("red", shapes.RED)
            parts.append(f'<circle cx="{x}" cy="{y}" r="21" fill="{fill}" stroke="{CHALK}"/>')
            parts.append(shapes.text(x, y + 4, color, size=12, anchor="middle"))
        said.append(f"{size} players: {'a clash' if size % 2 else 'it fits'}")
        parts.append(shapes.text(middle, 186, said[-1], GOLD if size % 2 else CHALK, anchor="middle"))
    return shapes.picture(WIDTH, 200, f"Red and black in turn round a ring. {'. '.join(said)}.", *parts)
