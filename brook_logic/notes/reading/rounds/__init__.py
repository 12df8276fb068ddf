"""From all the facts to rounds: where each begins, and what it holds."""

from dataclasses import dataclass, field

from brook_logic.cards import CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.facts import (
    MOST_IN_A_ROUND,
    TOO_MANY_FACTS,
    UNSAID,
    Asked,
    Fact,
    Heading,
    Listed,
    Mention,
    Mood,
)
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.rounds.answers import Answers
from brook_logic.notes.reading.rounds.places import Places
from brook_logic.notes.reading.rounds.seating import Seating
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.records import ME, Guess, Round


def rounds_of(facts: list[Fact], survey: Survey, rules: HouseRules, ledger: Ledger) -> tuple[Round, ...]:
    rounds: list[Round] = []
    for block in _joined(_blocks(facts)):
        _deal_to_the_cardless(block)
        _pass_over_afterthoughts(block, ledger)
        seating = Seating(block.facts, survey, ledger)
        places = Places(block.facts, seating, ledger)
        seats, guesses, won = list(places.seats.values()), tuple(places.guesses.values()), places.won
        answers = Answers(seating, seats, rules, ledger).read(block.facts)
        # With no list of seats, the order of the questions is the order round the table.
        turns = [] if seating.listed else list(dict.fromkeys(noted.question.asker for noted in answers))
        seats.sort(key=lambda seat: turns.index(seat.name) if seat.name in turns else len(turns))
        before = rounds[-1].number if rounds else 0
        number = before + 1 if block.number is None else block.number
        if rounds and number <= before:
            fix = "Number the rounds upward, and give each game a file of its own."
            raise refusal(f"round {number} comes after round {before}. {fix}", block.line)
        if rounds and won and won <= places.winners.keys():
            rounds[-1], won = _with_wins(rounds[-1], places)
        if len(seats) > 1 or answers or guesses:
            where = block.overtime, block.line, places.won_line
            rounds.append(Round(number, tuple(seats), answers, guesses, won, *where))
    return tuple(rounds)


def _deal_to_the_cardless(block: "_Block") -> None:
    """Under a line that speaks of winning or guessing, several players' only cards are the ones they held."""
    inherited = [fact for fact in block.facts if isinstance(fact, Mention) and fact.is_inherited]
    owned = [mention for mention in inherited if mention.owner not in (None, ME)]
    if not block.held and len({mention.owner for mention in owned}) > 1:
        for mention in owned:
            mention.role = Tag.HOLD


def _pass_over_afterthoughts(block: "_Block", ledger: Ledger) -> None:
    """After the last answer and a guess: reasoning, and words with no second player ("ask suit first")."""
    is_over = has_answers = False
    afterthoughts: dict[int, Asked] = {}
    for at, fact in enumerate(block.facts):
        if isinstance(fact, Mention):
            is_over |= has_answers and fact.role in (Tag.GUESS, Tag.SAY)
        elif isinstance(fact, Asked) and fact.heard:
            is_over, has_answers, afterthoughts = False, True, {}
        elif isinstance(fact, Asked) and is_over:
            are_named = all(isinstance(side, str) and side != UNSAID for side in fact.pairs[0])
            afterthoughts |= {at: fact} if fact.mood == Mood.MUSING or not are_named else {}
    for asked in afterthoughts.values():
        ledger.pass_over(asked.line, asked.text)
    block.facts = [fact for at, fact in enumerate(block.facts) if at not in afterthoughts]


def _with_wins(before: Round, places: Places) -> tuple[Round, CardSet | None]:
    """A sentence such as "Ben won the KH" adds to the cards that carry over, where a list replaces them."""
    guesses, unplaced = {guess.seat: guess for guess in before.guesses}, CardSet()
    held = {seat.name: seat.card for seat in before.seats}
    for card, seat in places.winners.items():
        guess = guesses.get(seat, Guess(seat, card, places.won_line))
        if guess.card is card and (held.get(seat) is card or (seat in guesses and not held[seat])):
            guesses[seat] = guess._replace(right=True)
        else:
            unplaced |= [card]
    right = [guess.card for guess in guesses.values() if guess.right or held[guess.seat] is guess.card]
    won = unplaced | right | (before.won or ()) if unplaced else None
    return before._replace(guesses=tuple(guesses.values())), won


@dataclass
class _Block:
    """The facts between two headings."""

    line: int
    number: int | None = None
    overtime: bool = False
    facts: list[Fact] = field(default_factory=list)
    held: dict[str, CardSet] = field(default_factory=dict)
    kinds: set[Tag | None] = field(default_factory=set)
    is_over: bool = False  # A guess has followed the questions.

    def add(self, fact: Fact) -> None:
        if len(self.facts) >= MOST_IN_A_ROUND:
            raise refusal(TOO_MANY_FACTS, fact.line)
        self.facts.append(fact)
        self.held = _holding(fact) | self.held if len(self.held) < 200 else self.held
        kind = fact.role if isinstance(fact, Mention) else Tag.ASK if isinstance(fact, Asked) else None
        self.is_over |= kind == Tag.GUESS and Tag.ASK in self.kinds
        self.kinds.add(Tag.SEATS if _is_seat_list(fact) else kind)

    def is_dealt_again_by(self, fact: Fact) -> bool:
        clashes = any(self.held.get(name, card) != card for name, card in _holding(fact).items())
        return clashes or (_is_seat_list(fact) and Tag.SEATS in self.kinds)


def _is_seat_list(fact: Fact) -> bool:
    return isinstance(fact, Listed) and fact.is_firm


def _holding(fact: Fact) -> dict[str, CardSet]:
    if not isinstance(fact, Mention) or fact.role != Tag.HOLD or fact.is_correction or fact.owner == ME:
        return {}
    return {fact.owner.casefold(): card for card in fact.cards[:1] if fact.owner and len(card) == 1}


def _blocks(facts: list[Fact]) -> list[_Block]:
    """A round begins at a heading or, after a guess, where new cards are dealt and questions follow."""
    blocks = [_Block(facts[0].line if facts else 1)]
    for at, fact in enumerate(facts):
        block = blocks[-1]
        if isinstance(fact, Heading):
            is_one_heading = fact.overtime and fact.line == block.line
            block.overtime |= is_one_heading
            blocks += [] if is_one_heading else [_Block(*fact)]
            continue
        if block.is_over and block.is_dealt_again_by(fact):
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
        are_both_whole = all(one.held and Tag.GUESS in one.kinds for one in (before, block))
        is_new = are_both_whole or any(map(before.is_dealt_again_by, block.facts))
        if not (is_new or before.held or before.kinds & {Tag.ASK, Tag.GUESS}):
            before.number = max((n for n in (before.number, block.number) if n is not None), default=None)
            before.line = block.line if before.number == block.number else before.line
            before.overtime |= block.overtime
        elif is_new or not block.facts or (before.is_over and (Tag.ASK in block.kinds or block.held)):
            joined.append(block)
            continue
        for fact in block.facts:
            before.add(fact)
    return joined
