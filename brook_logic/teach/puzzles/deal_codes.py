"""Deal codes: a view, spelled out as one number that is short enough to write on a board.

docs/puzzles.md describes the format. People keep codes, so format 1 never changes: a change is format 2.
"""

import unicodedata
from collections.abc import Iterator
from math import comb

from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.questions import Answer, Question
from brook_logic.relations import BUILT_IN
from brook_logic.solver.view import View

FORMAT = "1"
ME = "me"
SEATS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu")
MOST_ANSWERS = 26

# No two of these look alike in handwriting, and without vowels a code is unlikely to spell a word.
ALPHABET = "0123456789CDFHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILZSGBU", "0112568V")
# A prime above the alphabet's size divides neither the change from one wrong character nor that from a swap.
_PRIME = 673
_RELATIONS = ("color", "suit", "parity", ">", ">=", "<", "<=")
_LONGEST = 200


class DealCodeError(BrookError, ValueError):
    """A mistyped deal code, or a view that no code can spell."""


def write_code(view: View) -> str:
    """The code of a view. It keeps no names, and only those answers that say something about my card.

    >>> write_code(View({"Ana": "7S", "Ben": "9D"}).hear("me > Ana", True))
    '1011-WCRH-77'
    """
    number = 0
    for choice, choices in reversed(list(_choices(view))):
        number = number * choices + choice
    # Every code has an even length, so one with a character dropped or added cannot pass for another.
    body = _spell(number)
    code = FORMAT + ("" if len(body) % 2 else "0") + body
    code += _check_characters(code)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def read_code(text: str) -> View:
    """The view that a code spells. Letter case, spaces and dashes do not matter."""
    code = _characters(text)
    mistyped = f'"{text.strip()}" is mistyped'
    if len(code) % 2 or len(code) < 4:
        raise DealCodeError(f"{mistyped}: a character is missing or extra. Compare it with the original.")
    if code[-2:] != _check_characters(code[:-2]):
        raise DealCodeError(
            f"{mistyped}: a character is wrong, or two are swapped. Compare it with the original."
        )
    if not code.startswith(FORMAT):
        raise DealCodeError(
            f"{mistyped}, or comes from a newer brook-logic: this one reads codes that start with {FORMAT}. "
            "Compare it with the original, or upgrade."
        )
    view = _view(_number(code[1:-2]))
    if view is None or _characters(write_code(view)) != code:
        raise DealCodeError(f"{mistyped}: it spells no deal. Compare it with the original.")
    return view


def _choices(view: View) -> Iterator[tuple[int, int]]:
    """The view as a run of choices: which one was taken, and how many there were."""
    seats, deck = list(view.visible), list(CARDS)
    if not 1 <= len(seats) <= len(SEATS):
        raise DealCodeError(f"A deal code holds 1 to {len(SEATS)} cards in sight, and this has {len(seats)}.")
    yield len(seats) - 1, len(SEATS)
    for card in view.visible.values():
        yield deck.index(card), len(deck)
        deck.remove(card)
    yield len(view.won), len(deck)
    # Numbering the sets of won cards, not their orders, saves a character or two.
    yield sum(comb(deck.index(card), n) for n, card in enumerate(view.won, 1)), comb(len(deck), len(view.won))

    answers = [answer for answer in view.answers if _counts(view, answer)]
    if len(answers) > MOST_ANSWERS:
        raise DealCodeError(f"A deal code holds at most {MOST_ANSWERS} answers, and this has {len(answers)}.")
    possible = _possible_answers(view.me, seats)
    for answer in answers:
        if answer not in possible:
            raise DealCodeError(
                f'A deal code holds only the seven standard questions, not "{answer.question}".'
            )
        # Answers count from 1, so that a number with nothing left in it means that they have ended.
        yield possible.index(answer) + 1, len(possible) + 1


def _view(number: int) -> View | None:
    """Undoes `_choices`."""

    def choose(choices: int) -> int:
        nonlocal number
        number, choice = divmod(number, choices)
        return choice

    seats, deck = list(SEATS[: choose(len(SEATS)) + 1]), list(CARDS)
    visible = {seat: deck.pop(choose(len(deck))) for seat in seats}
    size = choose(len(deck))
    won = _nth_set(deck, size, choose(comb(len(deck), size)))
    possible = _possible_answers(ME, seats)
    answers: list[Answer] = []
    while number:
        choice = choose(len(possible) + 1)
        if not choice or len(answers) == MOST_ANSWERS:
            return None
        answers.append(possible[choice - 1])
    return View(visible, won, answers=answers)


def _nth_set(deck: list[Card], size: int, place: int) -> CardSet:
    cards = []
    for n in range(size, 0, -1):
        index = max(index for index in range(len(deck)) if comb(index, n) <= place)
        cards.append(deck[index])
        place -= comb(index, n)
    return CardSet(cards)


def _counts(view: View, answer: Answer) -> bool:
    return view.rules.tells(view.me, answer.question)


def _possible_answers(me: str, seats: list[str]) -> list[Answer]:
    return [
        Answer(Question(asker, BUILT_IN[relation], target), yes)
        for seat in seats
        for asker, target in ((me, seat), (seat, me))
        for relation in _RELATIONS
        for yes in (False, True)
    ]


def _characters(text: str) -> str:
    """The code alone, in the alphabet's own characters."""
    if not isinstance(text, str):
        raise DealCodeError(f"{text!r} is not a deal code. Write one as text, in quotes.")
    if len(text) > _LONGEST:
        raise DealCodeError(f"A deal code has at most {_LONGEST} characters. Enter the code alone.")
    plain = unicodedata.normalize("NFKC", text).strip().rstrip(".").upper().translate(_LOOK_ALIKES)
    code = "".join(c for c in plain if not c.isspace() and unicodedata.category(c) not in ("Pd", "Cf"))
    if not code:
        raise DealCodeError(f"The deal code is empty. Enter all of it: it starts with {FORMAT}.")
    for character in code:
        if character not in ALPHABET:
            raise DealCodeError(
                f'"{text.strip()}" is mistyped: no deal code has "{character}" in it. '
                "Compare it with the original."
            )
    return code


def _check_characters(code: str) -> str:
    """The two characters that make the whole code a multiple of the prime."""
    return _spell(-_number(code + "00") % _PRIME).rjust(2, "0")


def _number(characters: str) -> int:
    return sum(ALPHABET.index(c) * len(ALPHABET) ** power for power, c in enumerate(reversed(characters)))


def _spell(number: int) -> str:
    rest, last = divmod(number, len(ALPHABET))
    return (_spell(rest) if rest else "") + ALPHABET[last]
