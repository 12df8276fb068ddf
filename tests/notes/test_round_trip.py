"""Random games, written in random accepted spellings, read back equal."""

import csv
import io
import random
from dataclasses import replace

import pytest

from brook_logic import check_notes
from brook_logic.notes.reading import read_notes
from brook_logic.notes.writing import write_notes
from tests import twin

NAMES = [
    "Ana",
    "Jack",
    "Red",
    "No",
    "Al",
    "Alice",
    "Mary Jo",
    "Zoë",
    "Дима",
    "小明",
    "O'Neil",
    "[red]",
    "Won",
]
RANK_WORDS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
SUITS = {
    "C": ("clubs", "♣♧", 0xD0),
    "D": ("diamonds", "♦♢", 0xC0),
    "H": ("hearts", "♥♡", 0xB0),
    "S": ("spades", "♠♤", 0xA0),
}
PHRASES = {
    "color": ["the same color as", "same colour as"],
    "suit": ["the same suit as", "same suit"],
    "parity": ["the same divisibility by two as", "same odd/even"],
    ">": ["higher than", "greater than", "above"],
    ">=": ["at least", "greater than or equal to", "≥"],
    "<": ["lower than", "less than", "below"],
    "<=": ["at most", "less than or equal to", "≤"],
}
OTHER_SIDE = {">": "<", "<": ">", ">=": "<=", "<=": ">="}
ANSWERS = {
    True: ["yes", "y", "Yep", "TRUE", "1", "👍", "✅"],
    False: ["no", "n", "nope", "FALSE", "0", "👎", "❌"],
    None: ["?", "idk", ""],
}


def spell_card(rng, card):
    rank, letter = card[:-1], card[-1]
    place, (suit, symbols, block) = twin.RANKS.index(rank), SUITS[letter]
    picture = chr(0x1F000 + block + place + 1 + (place > 10))
    symbol = rng.choice(symbols)
    return rng.choice(
        [
            *(card, card.lower(), letter.lower() + rank, card.replace("10", "T"), picture),
            *(rank + symbol, symbol + rank, f"{rank}{symbol}\ufe0f", f"{RANK_WORDS[place]} of {suit}"),
        ]
    )


def spell_name(rng, name):
    name = {"Alice": "Alic", "Mary Jo": "Mary", "Zoë": "Zoe"}.get(name, name) if rng.random() < 0.3 else name
    return rng.choice([name, name.lower(), name.upper()])


def spell_answer(rng, asker, relation, target, yes):
    who, whom, phrase = spell_name(rng, asker), spell_name(rng, target), rng.choice(PHRASES[relation])
    forms = [f"{who} {relation} {whom}", f"{who} {phrase} {whom}"]
    if target != "me":
        turned = rng.choice(PHRASES[OTHER_SIDE.get(relation, relation)])
        forms += [f"{who}: Is my card {phrase} {whom}’s?", f"{who}: is {whom}'s {turned} mine?"]
    prefix = rng.choice(["", "", "- ", "• ", "[21:04] ", "2. "])
    return (
        prefix + rng.choice(forms) + rng.choice([" ", " - ", ": ", " -> ", " → "]) + rng.choice(ANSWERS[yes])
    )


def random_game(rng):
    names = ["me", *rng.sample(NAMES, rng.randint(2, 6))]
    rounds = []
    for _ in range(rng.randint(1, 3)):
        cards = rng.sample(twin.DECK, len(names) + rng.randint(0, 3))
        answers = [
            (
                asker,
                rng.choice(twin.SEVEN),
                rng.choice([n for n in names if n != asker]),
                rng.choice([True, False, None]),
            )
            for asker in names * 2
        ]
        guesses = [(name, rng.choice(twin.DECK)) for name in names if rng.random() < 0.7]
        rounds.append((dict(zip(names, cards, strict=False)), set(cards[len(names) :]), answers, guesses))
    return rounds


def as_plain(rng, rounds):
    lines = []
    for number, (deal, won, answers, guesses) in enumerate(rounds, 1):
        lines += [
            f"Round {number}",
            "Seats: " + ", ".join(f"{n} {spell_card(rng, c)}" for n, c in deal.items()),
        ]
        lines.append("won: " + (", ".join(spell_card(rng, card) for card in sorted(won)) or "none"))
        lines += [spell_answer(rng, *answer) for answer in answers]
        lines += [f"{spell_name(rng, name)} guesses {spell_card(rng, card)}" for name, card in guesses]
    return rng.choice(["\n", "\r\n", "\n\n"]).join(lines)


def as_table(rng, rounds):
    columns = rng.sample(["round", "player", "card", "question", "target", "answer", "guess", "won"], 8)
    out = io.StringIO()
    writer = csv.DictWriter(out, columns, delimiter=rng.choice(",;\t"))
    writer.writeheader()
    for number, (deal, won, answers, guesses) in enumerate(rounds, 1):
        for place, (asker, relation, target, yes) in enumerate(answers):
            row = {"round": number, "player": asker, "target": spell_name(rng, target)}
            row |= {
                "question": rng.choice([relation, *PHRASES[relation]]),
                "answer": rng.choice(ANSWERS[yes]),
            }
            if place < len(deal):
                row |= {"card": spell_card(rng, deal[asker]), "won": ", ".join(sorted(won)) or "none"}
            elif asker in dict(guesses):
                row["guess"] = spell_card(rng, dict(guesses)[asker])
            writer.writerow(row)
    return out.getvalue()


def game_in(notes):
    return [
        (
            {seat.name: str(seat.cards) for seat in round_.seats},
            set(map(str, round_.won)),
            [(q.asker, q.relation.name, q.target, yes) for q, yes, *_ in round_.answers],
            [(guess.seat, str(guess.card)) for guess in round_.guesses],
        )
        for round_ in notes.rounds
    ]


@pytest.mark.parametrize("write", [as_plain, as_table])
def test_any_spelling_reads_back_equal(write):
    rng = random.Random(1)
    for _ in range(200):
        game = random_game(rng)
        text = write(rng, game)
        notes = read_notes(text)
        assert game_in(notes) == game, text
        assert game_in(read_notes(write_notes(notes))) == game, text


def test_partial_cards_are_written_as_they_were_read():
    notes = read_notes(
        "rules: no overhearing, 3 laps\nseats: me, Ana red Q, Al ?H, Cy odd, Dee 7?, Eli\nguess 2C wrong"
    )
    again = read_notes(write_notes(notes))
    assert [seat[:2] for seat in again.rounds[0].seats] == [seat[:2] for seat in notes.rounds[0].seats]
    assert (again.rules, again.rounds[0].guesses[0].right) == (notes.rules, False)


def test_verdicts_and_proofs_are_the_twins_and_need_no_hindsight():
    rng = random.Random(2)
    for _ in range(150):
        deal, won, answers = twin.random_round(rng, 3, 6, rng.choice([0, 30]), lies=0.1)
        visible, overhearing = {seat: deal[seat] for seat in ("Ana", "Ben")}, rng.random() < 0.7
        guess = rng.choice([deal["me"], rng.choice(twin.DECK)])
        rest = f", Ana {deal['Ana']}, Ben {deal['Ben']}\nwon: {' '.join(won)}\n"
        rest += "".join(f"{a} {r} {t} {yes}\n" for a, r, t, yes in answers) + f"guess {guess}"
        blind, told = (
            check_notes(f"seats: me {own}{rest}", overhearing=overhearing).results[0]
            for own in ("", deal["me"])
        )
        kind, positions = twin.verdict(visible, won, answers, guess, overhearing=overhearing)
        assert (blind.verdict, blind.proof) == (kind, tuple(position + 3 for position in positions))
        assert replace(told, right=None, hindsight=()) == blind
        assert (blind.right, told.right) == (None, guess == deal["me"])
