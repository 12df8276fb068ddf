"""From notes to a report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from brook_logic.errors import LimitError
from brook_logic.house_rules import HouseRules
from brook_logic.notes.carry_over import recorded_outcome, tables
from brook_logic.notes.files import decode
from brook_logic.notes.judging import judge
from brook_logic.notes.order_of_play import breaches, share_recorded
from brook_logic.notes.problems import LineError, Problem, Remarks, refusal
from brook_logic.notes.read_back import describe_cards, whose
from brook_logic.notes.reading import read_notes
from brook_logic.notes.reading.names import Names
from brook_logic.notes.reading.words import words
from brook_logic.notes.records import ME, Guess, NotedAnswer, Notes, Round
from brook_logic.notes.results import Report, Result, Table
from brook_logic.notes.sight import Sight, known_seats
from brook_logic.relations import Relation


def check_notes(
    text: str | bytes,
    *,
    player: str | None = None,
    round: int | None = None,
    overhearing: bool | None = None,
    relations: Iterable[Relation] = (),
) -> Report:
    """Judge each guess in the notes. `player` and `round` pick some; `overhearing` overrides the notes' rule.

    >>> report = check_notes("seats: me, Ana QS, Ben 3D\\nme > Ana yes\\nme suit Ben yes\\nguess KD")
    >>> print(report.results[0].verdict, report.results[0].proof)
    forced (2, 3)
    """
    if not isinstance(text, str | bytes):
        raise refusal(
            f"check_notes takes the notes' text, not {type(text).__name__}. For a file, use its read_bytes()."
        )
    notes = read_notes(decode(text) if isinstance(text, bytes) else text, relations)
    if overhearing is not None:
        notes = notes._replace(rules=replace(notes.rules, overhearing=overhearing))
    remarks = Remarks()
    chosen = [table for table in tables(notes, remarks) if round in (None, table.round.number)]
    remarks.raise_any()
    if not chosen:
        numbers = [round_.number for round_ in notes.rounds]
        raise refusal(
            f"The notes have no round {round}. Their first is {numbers[0]} and their last {numbers[-1]}."
            if numbers
            else "No round has been dealt yet, so there is nothing to check."
        )
    if player is not None:
        player = _seat_named(player, chosen)
        chosen = [table for table in chosen if _players(table.round, player)]
    results = [result for table in chosen for result in _check_round(table, notes, player, remarks)]
    remarks.raise_any()
    return Report(tuple(results), (*notes.warnings, *map(str, remarks.warnings)), tuple(chosen), notes.rules)


def _seat_named(name: str, chosen: list[Table]) -> str:
    try:
        return Names(dict.fromkeys(seat.name for table in chosen for seat in table.round.seats)).one(name)
    except LineError as error:
        raise refusal(f"The player to check: {error}") from None


def _players(round_: Round, player: str | None) -> list[str]:
    """Whose views of the round to report."""
    seats = [seat.name for seat in round_.seats]
    if player is not None:
        return [player] if player in seats else [seat for seat in seats if words(seat) == words(player)]
    return [guess.seat for guess in round_.guesses] or ([ME] if ME in seats else seats)


def _check_round(table: Table, notes: Notes, player: str | None, remarks: Remarks) -> Iterator[Result]:
    round_, rules = table.round, notes.rules
    players, guesses = _players(round_, player), {guess.seat: guess for guess in round_.guesses}
    remarks.warnings += [
        *breaches(round_, rules),
        *_gaps(round_, players),
        *_false_answers(round_, rules, players),
    ]
    for noted in round_.answers:
        if not (rules.overhearing or noted.asker_is_sure):
            asker, target = noted.question.asker, noted.question.target
            remarks.refuse(
                noted.line,
                f"either {asker} or {target} could have asked this, and with no overhearing that matters. "
                f'Use the short form, with the asker first, as in "{noted.question}".',
            )
    for seat in players:
        guess, sight = guesses.get(seat), Sight.of(seat, *table, rules)
        try:
            finding = judge(sight, guess.card if guess else None, share_recorded(round_, rules))
        except LimitError as error:
            remarks.refuse(round_.seats[0].line, error)
            continue
        right = recorded_outcome(round_, guess) if guess else None
        hindsight = tuple(_hindsight(round_, seat, guess, right))
        yield Result(round_.number, seat, guess.card if guess else None, *finding, right, hindsight, sight)


def _hindsight(round_: Round, player: str, guess: Guess | None, right: bool | None) -> Iterator[str]:
    card = next(seat.card for seat in known_seats(round_) if seat.name == player)
    if guess and right is not None:
        held = f": the card was the {card.symbol}" if card and not right else ""
        yield f"As it turned out, the guess was {'right' if right else 'wrong'}{held}."
    for noted, cards in _untrue(round_):
        if card and player in (noted.question.asker, noted.question.target):
            yield f'The answer "{noted.answer}" on line {noted.line} is wrong for {cards}.'


def _untrue(round_: Round) -> Iterator[tuple[NotedAnswer, str]]:
    """Each answer that the recorded cards show to be false, with those cards in words."""
    cards = {seat.name: seat.card for seat in known_seats(round_)}
    for noted in round_.answers:
        askers, targets = cards[noted.question.asker], cards[noted.question.target]
        if askers and targets and noted.yes not in (None, noted.question.relation(askers, targets)):
            yield noted, f"the {askers.symbol} and the {targets.symbol}"


def _false_answers(round_: Round, rules: HouseRules, players: list[str]) -> Iterator[Problem]:
    for noted, cards in _untrue(round_):
        unused = not rules.overhearing and any(player != noted.question.asker for player in players)
        aside = (
            f" With no overhearing, it bears only on the view of {noted.question.asker}." if unused else ""
        )
        yield Problem(
            noted.line, f'"{noted.answer}" is false for {cards}. Check the answer and the cards.{aside}'
        )


def _gaps(round_: Round, players: list[str]) -> Iterator[Problem]:
    for seat in known_seats(round_):
        if not seat.card and players != [seat.name]:
            recorded = next(other.cards for other in round_.seats if other.name == seat.name)
            known = (
                "is not recorded"
                if len(recorded) == 52
                else f"is recorded only as {describe_cards(recorded)}"
            )
            yield Problem(seat.line, f"{whose(seat.name)} card {known}, so every card that fits was tried.")
    for noted in round_.answers:
        if noted.yes is None:
            yield Problem(noted.line, f'"{noted.question}" has no answer, so both yes and no were tried.')
