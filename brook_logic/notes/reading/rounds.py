"""From all the facts to rounds: where each begins, and what it holds."""

from dataclasses import dataclass, field

from brook_logic.cards import CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.answers import Answers
from brook_logic.notes.reading.facts import Asked, Fact, Heading, Listed, Mention
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.places import Places
from brook_logic.notes.reading.seating import Seating
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.records import ME, Guess, Round
from brook_logic.notes.spelling import key_of


@dataclass
class _Block:
    """The facts between two headings."""

    line: int
    number: int | None = None
    overtime: bool = False
    facts: list[Fact] = field(default_factory=list)
    held: dict[tuple[str, ...], CardSet] = field(default_factory=dict)
    has_list: bool = False
    has_question: bool = False
    has_guess: bool = False

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.has_list |= isinstance(fact, Listed) and fact.is_firm
        self.has_question |= isinstance(fact, Asked)
        self.has_guess |= isinstance(fact, Mention) and fact.role == Tag.GUESS
        if holding := _holding(fact):
            self.held.setdefault(*holding)

    def clashes_with(self, fact: Fact) -> bool:
        holding = _holding(fact)
        return holding is not None and self.held.get(holding[0], holding[1]) != holding[1]


def _holding(fact: Fact) -> tuple[tuple[str, ...], CardSet] | None:
    is_held = isinstance(fact, Mention) and fact.role == Tag.HOLD and not fact.is_correction
    if (
        is_held
        and isinstance(fact, Mention)
        and fact.owner not in (None, ME)
        and fact.cards
        and len(fact.cards[0]) == 1
    ):
        return key_of(fact.owner), fact.cards[0]
    return None


def rounds_of(facts: list[Fact], survey: Survey, rules: HouseRules, ledger: Ledger) -> tuple[Round, ...]:
    rounds: list[Round] = []
    for block in _joined(_blocks(facts)):
        seating = Seating(block.facts, survey, ledger)
        places = Places(block.facts, seating, ledger)
        seats = list(places.seats.values())
        answers = Answers(seating, seats, rules, ledger).read(block.facts)
        if not seating.listed:
            turns = list(dict.fromkeys(noted.question.asker for noted in answers))
            seats.sort(key=lambda seat: turns.index(seat.name) if seat.name in turns else len(turns))
        before = rounds[-1].number if rounds else 0
        number = before + 1 if block.number is None else block.number
        if rounds and number <= before:
            fix = "Number the rounds upward, and give each game a file of its own."
            raise refusal(f"round {number} comes after round {before}. {fix}", block.line)
        won = places.won
        if rounds and won and all(card in places.winners for card in won):
            rounds[-1], won = _with_wins(rounds[-1], places)
        guesses = tuple(places.guesses.values())
        if len(seats) > 1 or answers or guesses:
            rounds.append(
                Round(
                    number, tuple(seats), answers, guesses, won, block.overtime, block.line, places.won_line
                )
            )
    return tuple(rounds)


def _with_wins(before: Round, places: Places) -> tuple[Round, CardSet | None]:
    """ "Ben won the KH" adds to the cards that carry over, where a list of won cards replaces them."""
    guesses, unplaced = {guess.seat: guess for guess in before.guesses}, CardSet()
    held = {seat.name: seat.card for seat in before.seats}
    for card, seat in places.winners.items():
        guess = guesses.get(seat, Guess(seat, card, places.won_line))
        if (
            guess.card is card
            and seat in held
            and (held[seat] is card or (seat in guesses and not held[seat]))
        ):
            guesses[seat] = guess._replace(right=True)
        else:
            unplaced |= [card]
    right = [guess.card for guess in guesses.values() if guess.right or held[guess.seat] is guess.card]
    return before._replace(guesses=tuple(guesses.values())), unplaced | right | (
        before.won or ()
    ) if unplaced else None


def _blocks(facts: list[Fact]) -> list[_Block]:
    """A round begins at a heading or, after a guess, where new cards are dealt and questions follow."""
    blocks = [_Block(facts[0].line if facts else 1)]
    for at, fact in enumerate(facts):
        block = blocks[-1]
        if isinstance(fact, Heading) and fact.overtime and fact.line == block.line:
            block.overtime = True
            continue
        if isinstance(fact, Heading):
            blocks.append(_Block(*fact))
            continue
        is_dealt = block.clashes_with(fact) or (isinstance(fact, Listed) and fact.is_firm and block.has_list)
        if is_dealt and block.has_guess and block.has_question:
            ahead = next(
                (later for later in facts[at : at + 100] if isinstance(later, Asked | Heading)), None
            )
            blocks += [_Block(fact.line)] * isinstance(ahead, Asked)
        blocks[-1].add(fact)
    return blocks


def _joined(blocks: list[_Block]) -> list[_Block]:
    """People also call a lap a round, and a title or the won cards may stand above the first heading."""
    joined = blocks[:1]
    for block in blocks[1:]:
        before = joined[-1]
        is_preamble = not (before.held or before.has_question or before.has_guess)
        is_new_deal = (block.has_list and before.has_list) or any(map(before.clashes_with, block.facts))
        is_new_deal |= before.has_guess and (block.has_question or bool(block.held))
        if is_preamble and not (block.has_list and before.has_list):
            numbers = [number for number in (before.number, block.number) if number is not None]
            before.number, before.overtime = max(numbers, default=None), before.overtime or block.overtime
            before.line = block.line if before.number == block.number else before.line
        elif (
            is_new_deal
            or not block.facts
            or (
                before.has_guess
                and block.number != before.number
                and any(isinstance(f, Mention) and f.role == Tag.WON and not f.owner for f in block.facts)
            )
        ):
            joined.append(block)
            continue
        for fact in block.facts:
            before.add(fact)
    return joined
