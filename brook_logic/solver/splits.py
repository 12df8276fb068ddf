"""How a question would divide the candidates, and which question divides them best."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from brook_logic._support.arguments import listed
from brook_logic.cards import Card, CardSet
from brook_logic.errors import QuestionError
from brook_logic.questions import Answer, Question
from brook_logic.relations import STANDARD, Relation, RelationLike, relation_named
from brook_logic.solver.entropy import entropy
from brook_logic.solver.facts import Facts


@dataclass(frozen=True, slots=True, repr=False)
class Split:
    """A question, with the candidates that a yes would leave and those that a no would."""

    question: Question
    yes: CardSet
    no: CardSet

    @property
    def bits(self) -> float:
        """The information that we can expect from the answer."""
        return entropy([len(self.yes), len(self.no)])

    def __repr__(self) -> str:
        return f"{self.question}: {len(self.yes)} yes, {len(self.no)} no, {self.bits:.3f} bits"

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import split_svg

        return split_svg(self)


class Ranking(list[Split]):
    """Splits, best first. Those that give equal bits share a place."""

    def places(self) -> list[int]:
        """Each split's place, as in a race: 1, 1, 3."""
        bits = [split.bits for split in self]
        return [1 + sum(other > mine for other in bits) for mine in bits]

    def best(self) -> Ranking:
        """All the splits that tie for first place."""
        return Ranking(split for split, place in zip(self, self.places(), strict=True) if place == 1)

    def __repr__(self) -> str:
        from brook_logic.render.text import ranking_text

        return ranking_text(self)

    def _repr_html_(self) -> str:
        from brook_logic.render.html import ranking_html

        return ranking_html(self)


def split(view: Facts, question: Question) -> Split:
    if question.other_than(view.me) is None:
        raise QuestionError(
            f'"{question}" is about two cards in sight, so it cannot divide the candidates. '
            f'Name "{view.me}" as its asker or its target.'
        )
    if not view.rules.counts_for(view.me, question):
        raise QuestionError(
            f'"{question}" cannot divide the candidates, since this table plays without overhearing. '
            f'Name "{view.me}" as its asker.'
        )
    candidates = view.candidates.mask
    yes = candidates & view.allowed_by(Answer(question, True))
    return Split(question, CardSet.from_mask(yes), CardSet.from_mask(candidates ^ yes))


def rank_questions(view: Facts, relations: Iterable[RelationLike]) -> Ranking:
    named = [relations] if isinstance(relations, str | Relation) else relations
    distinct = dict.fromkeys(
        map(relation_named, listed(named, 'relations= is a list, such as ["suit", ">"]'))
    )
    splits = [
        split(view, Question(view.me, relation, seat)) for seat in view.visible for relation in distinct
    ]
    return Ranking(sorted(splits, key=lambda split: -split.bits))


def telling_question(view: Facts, guess: Card) -> Split | None:
    """The standard question that would part a candidate from the most others. None if none parts any."""
    splits = [split for split in rank_questions(view, STANDARD) if split.yes and split.no]
    return min(splits, key=lambda split: len(split.yes if guess in split.yes else split.no), default=None)
