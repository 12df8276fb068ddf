"""Each guess in the notes, judged from its player's view, with what the notes take for granted."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import lru_cache

from brook_logic._support.wording import listing
from brook_logic.cards import Card
from brook_logic.errors import LimitError
from brook_logic.house_rules import HouseRules
from brook_logic.notes.judging.carry_over import recorded_outcome, tables, unnoted_wins
from brook_logic.notes.judging.order_of_play import breaches, share_recorded
from brook_logic.notes.judging.results import Report, Result
from brook_logic.notes.judging.sight import Sight, known_seats
from brook_logic.notes.judging.verdicts import judge
from brook_logic.notes.problems import NotesError, Problem, Remarks, quoted, refusal
from brook_logic.notes.read_back import describe_cards, on_line, whose
from brook_logic.notes.records import ME, Guess, NotedAnswer, Notes, Round, RoundInPlay
from brook_logic.notes.spelling import key_of, names_fitting

MOST_RESULTS = 125_000
"""Whole rounds stay below this: each guess comes with a card and two questions, of the reader's 500,000."""
MOST_EXPLAINED = 40_000_000
"""Characters in all the results' sentences. A short line can be told again to each of 26 players."""

_PICK_FEWER = "Pick one round or one player (--round, --player), or split the notes."

Untrue = tuple[NotedAnswer, str]
"""An answer that the recorded cards show to be false, with those cards in words."""


def judge_notes(notes: Notes, *, player: str | None = None, round: int | None = None) -> Report:
    """Judge the records as they stand, whatever doubts the reader had. `player` and `round` pick some."""
    if problems := impossibilities(notes):
        raise NotesError(problems)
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
    if sum(len(_players(table.round, player)) for table in chosen) > MOST_RESULTS:
        raise refusal(f"The notes are over the limit of {MOST_RESULTS:,} views to judge. {_PICK_FEWER}")
    assumed = _assumptions(notes)
    results = tuple(
        _within_limit(
            result
            for table in chosen
            for result in _check_round(table, notes.rules, player, assumed[table.round.number], remarks)
        )
    )
    remarks.raise_any()
    warnings = (
        *notes.warnings,
        *map(str, remarks.warnings),
        *(str(warning) for table in chosen for warning in _warnings(table.round, notes.rules, player)),
    )
    return Report(results, warnings, tuple(chosen), notes.rules, notes.passed_over)


def _within_limit(results: Iterator[Result]) -> Iterator[Result]:
    size = 0
    for result in results:
        size += sum(map(len, (*result.sentences, *result.hindsight, *result.assumptions)))
        if size > MOST_EXPLAINED:
            raise refusal(f"The verdicts are over the limit of {MOST_EXPLAINED:,} characters. {_PICK_FEWER}")
        yield result


def impossibilities(notes: Notes) -> list[Problem]:
    """What no real table could have."""
    return [problem for round_ in notes.rounds for problem in _impossibilities(round_)]


def _impossibilities(round_: Round) -> Iterator[Problem]:
    if len(round_.seats) < 2:
        yield Problem(
            round_.line, f"round {round_.number} has fewer than two players. Add the others' cards."
        )
    guesses = {guess.seat: guess for guess in round_.guesses}
    places = [(round_.won_line, card, "among the won cards") for card in round_.won or ()]
    for seat in round_.seats:
        guess = guesses.get(seat.name)
        if seat.card:
            places.append((seat.line, seat.card, f"held by {seat.name}"))
        elif guess and guess.right:
            places.append((guess.line, guess.card, f"rightly guessed by {seat.name}"))
        if guess and (
            guess.card not in seat.cards if guess.right else guess.right is False and seat.card is guess.card
        ):
            called, which = ("right", "another") if guess.right else ("wrong", "that very")
            giver = f"line {seat.line} gives" if seat.line else "the notes give"
            yield Problem(
                guess.line,
                f"the guess {guess.card.symbol} is called {called}, but {giver} {seat.name} {which} card. "
                "Correct one of them.",
            )
    seen: dict[Card, tuple[int, str]] = {}
    for line, card, place in sorted(places, key=lambda place: place[0]):
        first_line, first = seen.setdefault(card, (line, place))
        if first != place:
            where = "" if first_line in (0, line) else f" (line {first_line})"
            yield Problem(
                line,
                f"the {card.symbol} is {first}{where} and also {place}. A deck has only one: correct either.",
            )


def _assumptions(notes: Notes) -> dict[int, list[str]]:
    """For each round's number, what its verdicts take for granted."""
    assumed = {number: [sentence] if sentence else [] for number, sentence in unnoted_wins(notes)}
    starts = sorted((round_.line, round_.number) for round_ in notes.rounds)
    for remark in notes.assumptions:
        at = max(bisect(starts, remark.line, key=lambda start: start[0]) - 1, 0)
        for _, number in starts[at : at + 1] if remark.line else starts:
            assumed[number].append(str(remark))
    return assumed


def _seat_named(name: str, chosen: list[RoundInPlay]) -> str:
    seats = list(dict.fromkeys(seat.name for table in chosen for seat in table.round.seats))
    fitting = names_fitting(name, seats)
    if len(set(map(key_of, fitting))) == 1:
        return fitting[0]
    cause = (
        f"{quoted(name)} fits {listing(fitting)}" if fitting else f"nobody called {quoted(name)} is seated"
    )
    raise refusal(f"The player to check: {cause}. The seats are {listing(seats[:30])}.")


def _players(round_: Round, player: str | None) -> list[str]:
    """Whose views of the round to report."""
    seats = [seat.name for seat in round_.seats]
    if player is not None:
        return [player] if player in seats else [seat for seat in seats if key_of(seat) == key_of(player)]
    return [guess.seat for guess in round_.guesses] or ([ME] if ME in seats else seats)


def _check_round(
    table: RoundInPlay, rules: HouseRules, player: str | None, assumed: list[str], remarks: Remarks
) -> Iterator[Result]:
    round_ = table.round
    players, guesses = _players(round_, player), {guess.seat: guess for guess in round_.guesses}
    cards = {seat.name: seat.card for seat in known_seats(round_)}
    untrue, share = list(untrue_answers(round_)), share_recorded(round_, rules)
    assumptions = _shared(assumed)
    for seat in players:
        guess, sight = guesses.get(seat), Sight.of(seat, *table, rules)
        try:
            finding = judge(sight, guess.card if guess else None, share)
        except LimitError as error:
            remarks.refuse(round_.seats[0].line, error)
            continue
        right = recorded_outcome(round_, guess) if guess else None
        hindsight = _shared(_hindsight(seat, cards[seat], guess, right, untrue))
        yield Result(
            round_.number,
            seat,
            guess.card if guess else None,
            *finding._replace(sentences=_shared(finding.sentences)),
            right,
            hindsight,
            sight,
            assumptions,
        )


def _shared(sentences: Iterable[str]) -> tuple[str, ...]:
    """The same sentences. A long report says most of them many times, and need hold only one copy."""
    return tuple(map(_first_copy, sentences))


@lru_cache(maxsize=4096)
def _first_copy(sentence: str) -> str:
    return sentence


def _hindsight(
    player: str, card: Card | None, guess: Guess | None, right: bool | None, untrue: list[Untrue]
) -> Iterator[str]:
    if guess and right is not None:
        held = f": the card was the {card.symbol}" if card and not right else ""
        yield f"As it turned out, the guess was {'right' if right else 'wrong'}{held}."
    for noted, cards in untrue:
        if card and player in (noted.question.asker, noted.question.target):
            yield f'The answer "{noted.answer}"{on_line(noted.line)} is wrong for {cards}.'


def untrue_answers(round_: Round) -> Iterator[Untrue]:
    cards = {seat.name: seat.card for seat in known_seats(round_)}
    for noted in round_.answers:
        askers, targets = cards[noted.question.asker], cards[noted.question.target]
        if askers and targets and noted.yes not in (None, noted.question.relation(askers, targets)):
            yield noted, f"the {askers.symbol} and the {targets.symbol}"


def _warnings(round_: Round, rules: HouseRules, player: str | None) -> Iterator[Problem]:
    players = _players(round_, player)
    yield from breaches(round_, rules)
    yield from _gaps(round_, players)
    yield from _false_answers(round_, rules, players)


def _false_answers(round_: Round, rules: HouseRules, players: list[str]) -> Iterator[Problem]:
    for noted, cards in untrue_answers(round_):
        unused = not all(rules.counts_for(player, noted.question) for player in players)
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
