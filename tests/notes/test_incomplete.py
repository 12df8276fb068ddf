"""Incomplete notes, against trying every completion."""

import random
from itertools import combinations, product

import pytest

from brook_logic import CardSet, check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.judging import completions
from tests import twin


def descriptions(card):
    """Ways to record part of a card, each with the cards that fit it."""
    rank, suit, red = card[:-1], card[-1], card[-1] in "DH"
    color = "red" if red else "black"
    same_color = [other for other in twin.DECK if (other[-1] in "DH") == red]
    return {
        "?": twin.DECK,
        color: same_color,
        f"{rank}?": [rank + letter for letter in "CDHS"],
        f"?{suit}": [label + suit for label in twin.RANKS],
        f"{color} {rank}": [other for other in same_color if other[:-1] == rank],
    }


def brute_force(options, won, maybe_won, answers, guess, overhearing):
    """The verdicts and the candidates of all completions that are not contradictory."""
    verdicts, union = set(), set()
    for cards in product(*options.values()):
        if len(set(cards)) < len(cards) or set(cards) & set(won):
            continue
        visible = dict(zip(options, cards, strict=True))
        for words in product(*([True, False] if yes is None else [yes] for *_, yes in answers)):
            filled = [(*answer[:3], yes) for answer, yes in zip(answers, words, strict=True)]
            before = twin.candidates(visible, won, filled, overhearing=overhearing)
            for size in range(len(maybe_won) + 1):
                for also in combinations(maybe_won, size):
                    if (left := [card for card in before if card not in also]) and not set(also) & set(cards):
                        verdicts.add(
                            "forced" if left == [guess] else "possible" if guess in left else "impossible"
                        )
                        union |= set(left)
    return verdicts or {"contradictory"}, union


def random_case(rng):
    deal, won, answers = twin.random_round(
        rng, rng.randint(3, 4), rng.randint(2, 12), rng.choice([0, 10, 25, 38]), lies=rng.choice([0, 0, 0.15])
    )
    written, options, room = {}, {}, 110
    for seat, card in list(deal.items())[1:]:
        ways = [way for way in descriptions(card).items() if len(way[1]) <= room]
        written[seat], options[seat] = rng.choice([(card, [card]), *ways])
        room //= len(options[seat])
    for place in rng.sample(range(len(answers)), rng.choice([0, 0, 1, 2])):
        answers[place] = (*answers[place][:3], None)
    overhearing = rng.random() < 0.8
    heard = [answer for answer in answers if answer[3] is not None]
    likely = twin.candidates({s: deal[s] for s in written}, won, heard, overhearing=overhearing) or twin.DECK
    guess = rng.choice([deal["me"], deal["me"], rng.choice(likely), rng.choice(twin.DECK)])
    maybe_won = rng.sample(sorted(set(likely) - set(won)), 1) if rng.random() < 0.3 and len(won) < 38 else []
    lines = [] if overhearing else ["rules: no overhearing"]
    if maybe_won:
        spare = next(card for card in won or twin.DECK if card not in maybe_won)
        lines += [f"seats: me, Ana {spare}", f"won: {' '.join(set(won) - {spare})}", f"guess {maybe_won[0]}"]
        lines += [f"Ana guesses {spare}"] * (spare in won) + ["round 2"]
    lines.append("seats: me, " + ", ".join(f"{seat} {text}" for seat, text in written.items()))
    lines += [] if maybe_won else [f"won: {' '.join(won)}"]
    first = len(lines) + 1
    lines += [f"{a} {r} {t} {'?' if yes is None else yes}" for a, r, t, yes in answers] + [f"guess {guess}"]
    return "\n".join(lines), first, (options, won, maybe_won, answers, guess, overhearing)


@pytest.mark.parametrize("seed", range(4))
def test_the_verdict_is_that_of_all_completions(seed):
    rng, seen = random.Random(seed), set()
    for _ in range(60):
        text, first, (options, won, maybe_won, answers, guess, overhearing) = random_case(rng)
        result = check_notes(text).results[-1]
        verdicts, union = brute_force(options, won, maybe_won, answers, guess, overhearing)
        assert (set(result.could_be), set(map(str, result.candidates))) == (verdicts, union), text
        assert result.verdict == (next(iter(verdicts)) if len(verdicts) == 1 else "depends")
        seen.add(result.verdict)
        if result.verdict in ("forced", "impossible", "contradictory"):
            proof = [answers[line - first] for line in result.proof]
            assert brute_force(options, won, maybe_won, proof, guess, overhearing)[0] == verdicts, text
        elif not result.sight.is_complete:
            assert result.chance is None
            for kind, completion in completions.Completions(result.sight).verdicts(result.guess):
                assert completion.view(result.sight).check(guess).kind == kind, text
    assert seen >= {"possible", "impossible", "contradictory", "depends"}


def result_of(*lines):
    return check_notes("\n".join(lines)).results[-1]


def test_depends_gives_two_completions_and_the_detail_that_settles_it():
    result = result_of(
        "seats: me, Ana QS, Ben 3D, Cy 5?, Dee K?", "me > Ana yes", "me color Ben yes", "guess KH"
    )
    assert result.could_be == ("forced", "possible", "impossible")
    assert "Dee held the K♦, the guess was forced." in result.explanation
    assert result.sentences[-1] == "Filling in Dee's suit would settle it."


def test_depends_leads_with_not_forced_where_no_completion_is():
    result = result_of("seats: me, Ana 7S, Ben 9D", "me > Ana", "guess KH")
    assert (result.verdict, result.could_be) == ("depends", ("possible", "impossible"))
    assert result.explanation.startswith("Not forced either way")
    assert 'the answer to "me > Ana" on line 2 would settle it' in result.explanation


def test_an_answer_about_a_missing_card_can_force_mine():
    result = result_of(
        "seats: me, Ana QH, Ben ?", "me > Ana yes", "Ben suit Ana yes", "me suit Ben yes", "guess KH"
    )
    assert (result.verdict, result.proof, result.chance) == ("forced", (2, 3, 4), None)


def test_contradictory_incomplete_notes_offer_their_mends():
    result = result_of("seats: me, Ana QH, Ben ?", "Ben > Ana yes", "me > Ben yes", "guess KH")
    assert (result.verdict, result.proof, result.candidates) == ("contradictory", (2, 3), CardSet())
    assert result.explanation.count("was really no") == 2


def test_more_seats_than_cards_of_a_kind():
    seats = ", ".join(f"{name} 7?" for name in twin.NAMES[1:6])
    assert result_of(f"seats: me, {seats}", "guess KH").verdict == "contradictory"


@pytest.mark.parametrize(("missing", "could_force"), [(2, False), (3, True), (11, True)])
def test_missing_cards_can_force_a_guess_by_holding_its_rivals(missing, could_force):
    seats = ", ".join(twin.NAMES[2 : 2 + missing])
    result = result_of(f"seats: me, Ana QS, {seats}", "me > Ana yes", "guess KH")
    assert ("forced" in result.could_be) == could_force


def test_past_the_limit_the_refusal_says_what_to_fill_in(monkeypatch):
    monkeypatch.setattr(completions, "MOST_SUPPOSITIONS", 2)
    with pytest.raises(NotesError, match=r"line 1: too much is missing.*Fill in Ben's card, Cy's card"):
        result_of("seats: me, Ana QS, Ben, Cy, Dee, Eli", "me > Ana yes", "guess KH")
