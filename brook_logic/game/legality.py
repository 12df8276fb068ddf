"""Which questions the rules allow."""

from collections.abc import Iterable, Sequence
from itertools import chain

from brook_logic._support.wording import listing
from brook_logic.errors import IllegalMoveError
from brook_logic.game.round import Round
from brook_logic.questions import Question
from brook_logic.relations import BUILT_IN, STANDARD, Relation, relations_by_name


def check_question(question: Question, now: Round, history: Sequence[Round]) -> None:
    """Refuse a question that may not be asked in this round. `history` starts with the rounds before it."""
    if question.target not in now.held:
        others = listing((seat for seat in now.players if seat != question.asker), "or")
        raise IllegalMoveError(f'"{question}": {question.target} is out and has no card. Ask about {others}.')
    if now.rules.only_standard_questions and question.relation not in STANDARD:
        raise IllegalMoveError(
            f'"{question}": this table allows only the standard questions. Use {listing(STANDARD, "or")}.'
        )
    if question.relation is not BUILT_IN.get(question.relation.name):
        latest_first = (history[place] for place in reversed(range(now.number - 1)))
        _check_name_is_free(question.relation, chain([now], latest_first))


def _check_name_is_free(relation: Relation, rounds: Iterable[Round]) -> None:
    # A saved game keeps only the name, which therefore has to mean one thing throughout.
    used = (answer.question.relation for played in rounds for answer in played.answers)
    namesake = next((other for other in used if other.name == relation.name), relation)
    if relation.name in relations_by_name() or namesake != relation:
        raise IllegalMoveError(
            f'Another relation in this game is already called "{relation}". '
            "Give yours a new name, or make it once and use it each time."
        )
