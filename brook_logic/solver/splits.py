"""How a question would divide the candidates, and which question divides them best."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from brook_logic._support.arguments import listed
from brook_logic.cards import CardSet
from brook_logic.errors import QuestionError
from brook_logic.questions import Answer, Question
from brook_logic.relations import Relation, RelationLike, relation_named
from brook_logic.solver.entropy import entropy

if TYPE_CHECKING:
    from brook_logic.solver.view import View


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
        from brook_logic.render.tables import ranking_html

        return ranking_html(self)


def split(view: View, question: Question) -> Split:
    if view.me not in (question.asker, question.target):
        raise QuestionError(
            f'"{question}" is about two cards in sight, so it cannot divide the candidates. '
            f'Name "{view.me}" as its asker or its target.'
        )
    if question.asker != view.me and not view.rules.overhearing:
        raise QuestionError(
            f'"{question}" cannot divide the candidates, since this table plays without overhearing. '
            f'Name "{view.me}" as its asker.'
        )
    candidates = view.candidates.mask
    other = question.target if question.asker == view.me else question.asker
    yes = candidates & Answer(question, True).allows(view.me, view.visible[other])
    return Split(question, CardSet.from_mask(yes), CardSet.from_mask(candidates ^ yes))


def rank_questions(view: View, relations: Iterable[RelationLike]) -> Ranking:
    named = [relations] if isinstance(relations, str | Relation) else relations
    distinct = dict.fromkeys(
        map(relation_named, listed(named, 'relations= is a list, such as ["suit", ">"]'))
    )
    splits = [
        split(view, Question(view.me, relation, seat)) for seat in view.visible for relation in distinct
    ]
    return Ranking(sorted(splits, key=lambda split: -split.bits))
