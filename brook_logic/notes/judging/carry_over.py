"""Which cards are out in each round, where the notes do not list them."""

from collections.abc import Iterator
from dataclasses import replace

from brook_logic._support.wording import capital, card_listing, listing
from brook_logic.cards import Card, CardSet
from brook_logic.errors import LimitError
from brook_logic.house_rules import HouseRules
from brook_logic.notes.judging.candidates import candidates_in
from brook_logic.notes.judging.sight import Sight, known_seats
from brook_logic.notes.problems import Remarks
from brook_logic.notes.records import ME, Guess, Notes, Round, RoundInPlay


def tables(notes: Notes, remarks: Remarks) -> Iterator[RoundInPlay]:
    """Each round with its won cards, and those that an earlier guess may have won."""
    before: RoundInPlay | None = None
    won_in: dict[Card, int] = {}
    in_overtime = False
    for round_ in notes.rounds:
        won = maybe_won = CardSet()
        if round_.won is not None:
            won = round_.won
            if before and not round_.overtime and (dropped := _known_to_be_out(before) - won):
                remarks.warn(
                    round_.line,
                    f"the won cards of round {round_.number} leave out the {card_listing(dropped)}, won "
                    "earlier. "
                    "The list was used as it stands, so it should name every card that is out.",
                )
        elif round_.overtime and not in_overtime:
            won_in.clear()
        else:
            _warn_of_skipped_rounds(round_, before, remarks)
            if before:
                won, maybe_won = _out_after(before, notes.rules)
                won_in |= dict.fromkeys(won - before.won, before.round.number)
        in_overtime |= round_.overtime
        for seat in known_seats(round_):
            if seat.card and seat.card in won:
                when = f"in round {won_in[seat.card]}" if seat.card in won_in else "earlier"
                remarks.refuse(
                    seat.line,
                    f"the {seat.card.symbol} is held by {seat.name}, but was won {when}, so it is out of "
                    "the deck. "
                    'Correct the card, or list the cards that are out on a "won:" line in this round.',
                )
                won -= seat.card
        if len(won) + len(round_.seats) > 52:
            message = (
                f"{len(won)} cards are won, which leaves too few to deal round {round_.number}. "
                "Check the won cards."
            )
            remarks.refuse(round_.line, message)
            remarks.raise_any()
        before = RoundInPlay(round_, won, maybe_won)
        yield before


def unnoted_wins(notes: Notes) -> Iterator[tuple[int, str]]:
    """Each round's number and, if a card may have been won unnoted by then, a sentence that says so."""
    silent: dict[str, None] = {}
    before: Round | None = None
    has_gap = False
    for round_ in notes.rounds:
        is_skipped = round_.number > (before.number if before else 0) + 1
        if round_.won is not None or (round_.overtime and not (before and before.overtime)):
            silent, has_gap, is_skipped = {}, False, False
        has_gap |= is_skipped
        if has_gap:
            yield round_.number, "No card was won in the rounds that are not in the notes."
        elif silent:
            who = listing(
                ("I" if seat == ME else seat for seat in silent) if len(silent) < 6 else ["the others"]
            )
            yield round_.number, f"{capital(who)} won nothing earlier, where no guess is noted."
        else:
            yield round_.number, ""
        guessers = {guess.seat for guess in round_.guesses}
        silent |= dict.fromkeys(seat.name for seat in round_.seats if seat.name not in guessers)
        before = round_


def recorded_outcome(round_: Round, guess: Guess) -> bool | None:
    """Whether the guess came true, if the notes say so or give the card."""
    seat = next(seat for seat in round_.seats if seat.name == guess.seat)
    if guess.right is not None:
        return guess.right
    return False if guess.card not in seat.cards else True if seat.card else None


def _known_to_be_out(table: RoundInPlay) -> CardSet:
    return table.won | [guess.card for guess in table.round.guesses if recorded_outcome(table.round, guess)]


def _out_after(table: RoundInPlay, rules: HouseRules) -> tuple[CardSet, CardSet]:
    # A card that was dealt had not been won.
    held = [seat.card for seat in known_seats(table.round) if seat.card]
    won, maybe_won = table.won, table.maybe_won - held
    for guess in table.round.guesses:
        outcome = recorded_outcome(table.round, guess)
        if outcome is None and guess.card not in won | held:
            outcome = _inferred_outcome(table, guess, rules)
            maybe_won |= [guess.card] if outcome is None else []
        won |= [guess.card] if outcome else []
    return won, maybe_won - won


def _inferred_outcome(table: RoundInPlay, guess: Guess, rules: HouseRules) -> bool | None:
    """Whether the answers show that the guess was right, or wrong."""
    recorded = next(seat.cards for seat in table.round.seats if seat.name == guess.seat)
    sight = Sight.of(guess.seat, *table, rules)
    cards = _candidates(sight) & recorded
    if guess.card in cards and len(cards) > 1 and not rules.overhearing:
        # Answers that the player may not use still tell us what they held.
        cards = _candidates(sight._replace(rules=replace(rules, overhearing=True))) & recorded or cards
    if not cards:
        return None
    return False if guess.card not in cards else True if len(cards) == 1 else None


def _candidates(sight: Sight) -> CardSet:
    try:
        return candidates_in(sight)
    except LimitError:
        return sight.known_part()[0].candidates


def _warn_of_skipped_rounds(round_: Round, before: RoundInPlay | None, remarks: Remarks) -> None:
    if round_.number > (before.round.number if before else 0) + 1:
        remarks.warn(
            round_.line,
            f"round {round_.number - 1} is not in the notes. If a card was won in a round that is missing, "
            'list all the won cards on a "won:" line.',
        )
