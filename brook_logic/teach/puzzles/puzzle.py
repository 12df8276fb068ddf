"""Puzzles: rounds in which the answers force my card, made to order by grade."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.wording import count
from brook_logic.cards import DECK, Card, CardSet, CardsLike
from brook_logic.house_rules import USUAL_RULES
from brook_logic.questions import Answer, Question
from brook_logic.relations import STANDARD
from brook_logic.solver.view import Verdict, View
from brook_logic.teach.puzzles.deal_codes import ME, SEATS, read_code, write_code
from brook_logic.teach.puzzles.grades import (
    COMPARISONS,
    Grade,
    PuzzleError,
    Technique,
    allowed_by,
    grade_numbered,
    grade_of,
    left_by,
    other_seat,
    techniques_in,
    techniques_up_to,
)

# Homework is marked by generating its puzzles again, so the same random choices must give the same puzzle.
_TRIES_A_TABLE = 30
_LIKELY_DECOYS = 10
_PINS_KEPT = 0.08


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Puzzle:
    """A view that forces one card. Make one from a deal code, from a view, or with `generate`.

    Its seats get the names that a code gives them, and answers that say nothing of my card are left out.

    >>> puzzle = Puzzle(View({"Ana": "QS", "Ben": "3D"}).hear("me > Ana", True).hear("me suit Ben", True))
    >>> puzzle.grade.name, puzzle.solution, Puzzle(puzzle.code) == puzzle
    ('Plain yes', Card('KD'), True)
    """

    code: str
    view: View = field(compare=False)
    grade: Grade = field(compare=False)

    def __init__(self, source: View | str) -> None:
        view = source if isinstance(source, View) else read_code(source)
        object.__setattr__(self, "code", write_code(view))
        if len(view.candidates) != 1:
            left = f"leave {count(len(view.candidates), 'card')}, and a puzzle leaves one"
            if isinstance(source, View):
                raise PuzzleError(f"The answers {left}. Add or change an answer.")
            raise PuzzleError(
                f'"{source.strip()}" is mistyped: its answers {left}. Compare it with the original.'
            )
        object.__setattr__(self, "view", read_code(self.code))
        object.__setattr__(self, "grade", grade_of(self.view))

    @staticmethod
    def generate(grade: int = 1, seed: int | str | Random | None = None, avoid: CardsLike = ()) -> Puzzle:
        """A puzzle of this grade, whose solution is any card not in `avoid`, each as likely as the next.

        A seed repeats a puzzle only within one version of Python. To keep a puzzle, keep its code.
        """
        if not isinstance(seed, int | str | Random | None):
            raise wrong_kind(seed, "seed= takes a whole number or a word")
        wanted, rng = grade_numbered(grade), seed if isinstance(seed, Random) else Random(seed)
        if not (solutions := DECK - avoid):
            raise PuzzleError(
                "avoid= holds all 52 cards, which leaves none to be the solution. Take one out."
            )
        # Chosen first, or the cards that are easiest to force would come up too often.
        mine = rng.choice(list(solutions))
        while True:
            view = _find_round(mine, wanted, rng)
            if view and (not _pins_the_rank(view) or rng.random() < _PINS_KEPT):
                return Puzzle(view)

    @property
    def solution(self) -> Card:
        [card] = self.view.candidates
        return card

    @property
    def verdict(self) -> Verdict:
        """The verdict on the solution, which holds the shortest proof."""
        return self.view.check(self.solution)

    def __repr__(self) -> str:
        return f"Puzzle('{self.code}')"

    def _repr_svg_(self) -> str:
        from brook_logic.render.grid import set_cells
        from brook_logic.render.svg import grid_svg

        view = self.view
        won = [f"Won, and out of the deck: {' '.join(card.symbol for card in view.won)}"] if view.won else []
        heard = [f'{a.question.asker}: "{a.question.sentence}" {a.word.capitalize()}.' for a in view.answers]
        sentences = [*won, *heard, f"Grade {self.grade.number}, deal code {self.code}"]
        seats = {view.me: None, **view.visible}
        return grid_svg(set_cells(DECK), "Which card is yours?", *sentences, seats=seats)


def _lay_table(mine: Card, grade: Grade, rng: Random) -> tuple[View, CardSet]:
    """The cards in sight and won; and among them the decoys, which no answer is to rule out."""
    near = sorted(DECK - mine, key=lambda card: _unlikeness(card, mine))[:_LIKELY_DECOYS]
    decoys = rng.sample(near, len(techniques_up_to(grade) & {Technique.IN_SIGHT, Technique.WON}))
    rest = rng.sample(list(DECK - [mine, *decoys]), grade.others + grade.won)
    in_sight = rng.sample((decoys[:1] + rest)[: grade.others], grade.others)
    won = (decoys[1:] + rest[grade.others :])[: grade.won]
    return View(dict(zip(SEATS, in_sight, strict=False)), won), CardSet(decoys)


def _unlikeness(card: Card, mine: Card) -> int:
    """Roughly how easily a question tells the two apart."""
    return abs(card.rank - mine.rank) + 2 * (card.suit != mine.suit) + 2 * (card.parity != mine.parity)


def _find_round(mine: Card, grade: Grade, rng: Random) -> View | None:
    """Lay a table, and try a few sets of answers for one that makes a puzzle of this grade."""
    table, decoys = _lay_table(mine, grade, rng)
    techniques, useful = techniques_up_to(grade), []
    for answer in _true_answers(table, mine):
        removed = ~allowed_by(table, answer)
        if removed & table.unseen and not removed & decoys and techniques_in(table, answer) <= techniques:
            useful.append((answer, removed.mask))
    for _ in range(_TRIES_A_TABLE):
        rng.shuffle(useful)
        proof = _without_spares((table.unseen - mine).mask, useful)
        if not proof:
            break
        said = {removed for answer, removed in useful if answer in proof}
        answers = proof + [answer for answer, removed in useful if removed not in said][: grade.spare]
        asked = Counter(answer.question.asker for answer in answers)
        if len(answers) == grade.proof + grade.spare and asked[ME] == max(asked.values()) == USUAL_RULES.laps:
            view = table.with_answers(_in_order_of_play(answers, [ME, *table.visible], rng))
            if _is_true_to(grade, view, mine):
                return view
    return None


def _true_answers(table: View, mine: Card) -> list[Answer]:
    cards = {ME: mine, **table.visible}
    return [
        Answer(Question(asker, relation, target), relation(cards[asker], cards[target]))
        for seat in table.visible
        for asker, target in ((ME, seat), (seat, ME))
        for relation in STANDARD
    ]


def _without_spares(wrong_cards: int, answers: list[tuple[Answer, int]]) -> list[Answer]:
    """Some of the answers, which remove all the wrong cards and are each needed. Empty if all cannot."""
    kept: list[Answer] = []
    while wrong_cards:
        # The answer that finishes the job cannot be spared, by those before it or by those already kept.
        left = wrong_cards
        for answer, removed in answers:
            left &= ~removed
            if not left:
                kept.append(answer)
                wrong_cards &= ~removed
                break
        else:
            return []
    return kept


def _in_order_of_play(answers: list[Answer], seats: list[str], rng: Random) -> list[Answer]:
    """Each seat's questions spread over the laps. In its other turns, a seat asked about somebody else."""
    laps = {seat: rng.sample(range(USUAL_RULES.laps), USUAL_RULES.laps) for seat in seats}
    turns = {a: (laps[a.question.asker].pop(), seats.index(a.question.asker)) for a in answers}
    return sorted(answers, key=turns.__getitem__)


def _is_true_to(grade: Grade, view: View, mine: Card) -> bool:
    """Whether the grade's techniques are enough, every one of them is needed, and no shorter proof exists."""
    techniques = techniques_up_to(grade)
    return (
        left_by(view, techniques) == CardSet(mine)
        and all(len(left_by(view, set(Technique) - {technique})) > 1 for technique in techniques)
        and len(view.check(mine).proof) == grade.proof
    )


def _pins_the_rank(view: View) -> bool:
    """Whether my card is compared twice with one seat's. Left alone, most easy puzzles would be so."""
    seats = [other_seat(view, answer) for answer in view.answers if answer.question.relation in COMPARISONS]
    return len(set(seats)) < len(seats)
