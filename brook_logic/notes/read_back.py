"""The notes in plain English, so that their writer can see that they were read as meant."""

from collections.abc import Iterator
from itertools import groupby

from brook_logic._support.card_spelling import RANK_LABELS, SUIT_SYMBOLS
from brook_logic._support.wording import card_listing, count, listing
from brook_logic.cards import DECK, CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.records import ME, NotedAnswer, RoundInPlay

_MOST_LISTED = 13


def whose(seat: str) -> str:
    return "my" if seat == ME else f"{seat}'s"


def on_line(line: int) -> str:
    return f" on line {line}" if line else ""


def describe_rules(rules: HouseRules) -> str:
    laps = "" if rules.laps == HouseRules().laps else f" A round has {count(rules.laps, 'lap')}."
    if rules.overhearing:
        return f"House rules: overhearing is on, so a player uses every answer, whoever asked.{laps}"
    return f"House rules: no overhearing, so a player uses only the answers to their own questions.{laps}"


def describe_cards(cards: CardSet) -> str:
    """
    >>> describe_cards(CardSet("7S")), describe_cards(CardSet("QD QH")), describe_cards(DECK)
    ('the 7♠', 'some red queen', 'a card that is not recorded')
    """
    if len(cards) == 1:
        return f"the {cards[0].symbol}"
    if cards == DECK:
        return "a card that is not recorded"
    first = next(iter(cards))
    same = {
        face for face in ("rank", "suit", "color", "parity") if len({getattr(c, face) for c in cards}) == 1
    }
    parity = first.parity if "parity" in same and "rank" not in same else ""
    color = first.color if "color" in same and "suit" not in same else ""
    noun = first.name.split()[0] if "rank" in same else first.suit[:-1] if "suit" in same else "card"
    return " ".join(word for word in ("some", parity, color, noun) if word)


def describe_candidates(cards: CardSet) -> str:
    """A few cards one by one, and many by suit.

    >>> describe_candidates(CardSet("KD KH")), describe_candidates(DECK - CardSet("2C 7D 8D AS"))
    ('the K♦ and K♥', '♣ A, 3 to K; ♦ A to 6, 9 to K; ♥ A to K; ♠ 2 to K')
    """
    if len(cards) <= _MOST_LISTED:
        return f"the {card_listing(cards)}"
    by_suit: dict[str, list[int]] = {pip: [] for pip in SUIT_SYMBOLS}
    for card in cards:
        by_suit[card.pip].append(card.rank)
    return "; ".join(f"{pip} {', '.join(_runs(ranks))}" for pip, ranks in by_suit.items() if ranks)


def _runs(ranks: list[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(ranks), key=lambda pair: pair[1] - pair[0]):
        labels = [RANK_LABELS[rank - 1] for _, rank in run]
        yield f"{labels[0]} to {labels[-1]}" if len(labels) > 2 else ", ".join(labels)


def describe_table(table: RoundInPlay) -> Iterator[str]:
    seats = table.round.seats
    yield f"Clockwise: {listing(seat.name for seat in seats)}."
    held = [
        f"{'I' if seat.name == ME else seat.name} held {describe_cards(seat.cards)}"
        for seat in seats
        if seat.cards != DECK or seat.name != ME
    ]
    if held:
        yield f"{listing(held)}."
    if table.won:
        yield f"Already won: the {card_listing(table.won)}."
    if table.maybe_won:
        yield f"Guessed earlier, and perhaps won: the {card_listing(table.maybe_won)}."
    if not table.won and not table.maybe_won:
        yield "No card was out of the deck."


def describe_answer(noted: NotedAnswer) -> str:
    """
    >>> from brook_logic import Question
    >>> describe_answer(NotedAnswer(Question("Ana", ">", "me"), False, line=3))
    'Ana asked whether their card was higher than mine: no.'
    """
    question = noted.question
    asker = "I asked whether my" if question.asker == ME else f"{question.asker} asked whether their"
    target = "mine" if question.target == ME else f"{question.target}'s"
    answer = "the answer is not recorded" if noted.yes is None else "yes" if noted.yes else "no"
    return f"{asker} card was {question.relation.phrase} {target}: {answer}."
