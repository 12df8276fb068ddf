"""Kinds of wording that whole rounds have, each beside its plain form. The meanings are model-labelled."""

import pytest

from brook_logic import check_notes
from brook_logic.notes.checking import understand
from brook_logic.notes.reading.facts import MIRRORED

CARDS = "Ana 7S, Ben 9D\n"


def facts(text):
    """The cards, and the answers whichever of the two asked."""
    notes = understand(text)
    assert not notes.doubts
    (round_,) = notes.rounds
    answers = {
        (q.asker, q.relation, q.target, yes)
        if q.asker < q.target
        else (q.target, MIRRORED.get(q.relation, q.relation), q.asker, yes)
        for q, yes, *_ in round_.answers
    }
    guesses = [(guess.seat, guess.card) for guess in round_.guesses]
    return {seat.name: seat.cards for seat in round_.seats}, set(round_.won or ()), answers, guesses


def test_a_card_does_not_head_questions_that_are_put_to_its_holder():
    mixed = "Ana 7S\nam I higher than Ana? y\nam I lower than Ben? y\nBen 9D"
    assert facts(mixed) == facts(f"{CARDS}me > Ana yes\nme < Ben yes")


@pytest.mark.parametrize("ending", ["**guess: Ad**", "I said AD, because I saw two sevens on the table."])
def test_the_words_around_a_guess_neither_hide_it_nor_add_cards(ending):
    assert facts(f"{CARDS}me < Ana yes\n{ending}") == facts(f"{CARDS}me < Ana yes\nguess AD")


def test_a_bracket_after_dad_is_his_name_or_else_an_answer():
    plain = facts("Ben 9D, Ana 7S\nme > Ben yes\nguess KS")
    assert facts("Dad (Ben) 9D, Ana 7S\nhigher than Dad? yes\nguess KS") == plain
    cards, _, answers, _ = facts("Dad 9D, Ana 7S\nhigher than Dad (Yes)\nguess KS")
    assert (set(cards), len(answers)) == ({"me", "Dad", "Ana"}, 1)


@pytest.mark.parametrize(
    ("story", "meant"),
    [
        (
            "Ben asked whether he was higher than me, yes. I asked if I was higher than her, no.",
            "me > Ana no",
        ),
        (
            "Ben asked if he was my suit, no. Ana asked Ben if his card was lower than mine, no.",
            "Ben < me no",
        ),
    ],
)
def test_a_pronoun_that_may_be_either_player_is_asked_about(story, meant):
    (doubt,) = understand(f"{CARDS}{story}\nguess 8S").doubts
    assert meant in [reading.write for reading in doubt.readings]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("1. higher than Ana?\n2. same suit as Ben?\nAnswers: 2 no, 1 yes", "me > Ana yes\nme suit Ben no"),
        ("1. higher than Ana?\n2. same suit as Ben?\n\n2. no\n1. yes", "me > Ana yes\nme suit Ben no"),
        ("Question,Yes,No\nhigher than Ana,x,\nsame suit as Ben,,x", "me > Ana yes\nme suit Ben no"),
        ("NOs\nsame suit as Ben\nYESes\nhigher than Ana", "me > Ana yes\nme suit Ben no"),
        ("Ben asked if we were the same suit, no", "Ben suit me no"),
        ("Ana asked if she was lower than me, yes. Ben asked the same, no", "Ana < me yes\nBen < me no"),
        ("Ana asked me if she was lower - yes\nBen too - no", "Ana < me yes\nBen < me no"),
        ("They asked me\n- Ana, lower? yes\nI asked\n- Ben, lower? yes", "Ana < me yes\nme < Ben yes"),
        ("Ana>me: lower? yes", "Ana < me yes"),
        ("Ana/me: am I lower? yes", "Ana < me yes"),
        (
            "Ana: Am I lower than you?\nMe: yes\nAna: Ben, same suit?\nBen: no",
            "Ana < me yes\nAna suit Ben no",
        ),
        ("Ana did me a favor and asked if she was lower than me. Yes.", "Ana < me yes"),
        ("Went over to Ana's. Ben asked me same suit, no", "Ben suit me no"),
        ("I asked Ana if I was higher, no, sorry, if I was lower than her: no", "me < Ana no"),
        ("Ben did at least ask if we were the same suit, no", "Ben suit me no"),
        ("Ana asked if her card beat mine, i.e. was higher, and it wasn't.", "Ana > me no"),
        ("I ask am I higher than Ben, which, yeah, I know, no.", "me > Ben no"),
        ("only 2 Qs out of 6 were about me\nme > Ben no", "me > Ben no"),
        ("me suit Ben no\nwhy did I ask Ben about his suit", "me suit Ben no"),
        ("me > Ana no\n^ wrong, that was a YES", "me > Ana yes"),
        ("Ben asked if we were the same suit him and me and Ana said no", "Ben suit me no"),
        ("me > Ana yes\nBen: same suit as Sam's? <- that's me\nno", "me > Ana yes\nBen suit me no"),
        ("What;Detail;Result\nBen asked;Am I higher than Ana?;Yes", "Ben > Ana yes"),
        ("I asked am I the same suit as Ben no sorry as Ana and that was a yes", "me suit Ana yes"),
        ("me > Ana yes\n(that was me asking if I was higher than Ana)", "me > Ana yes"),
        ("me, Ben, both odd/even? N\nme, Ana, both odd/even? N", "me parity Ben no\nme parity Ana no"),
        ("I asked if I was lower than Ben. No\n*Ana not Ben, sorry", "me < Ana no"),
        ("Qs: higher than Ana? y", "me > Ana yes"),
        ("asked,question,answer\nBen,lower than Ana?,no", "Ben < Ana no"),
        ("Ana ≤ me?  yes  (tells me next to nothing)\nBen ≥ me?  yes", "Ana <= me yes\nBen >= me yes"),
        ("Q (Ben): Are Ana and I both odd or both even?\nA: Yes", "Ben parity Ana yes"),
        ("(a) Ben's same rank as mine - no", "Ben rank me no"),
        ("Ana = me in rank? no | Ben >= me? no", "Ana rank me no\nBen >= me no"),
        ("I asked if I was higher than Ben, fully expecting a yes, and got a no.", "me > Ben no"),
        ("1) Self. Same suit as Ben? No.\n2) Ana. Higher than me? No.", "me suit Ben no\nAna > me no"),
        ("Ana wasn't higher than me (her question) and I wasn't higher than Ben", "Ana > me no\nme > Ben no"),
        ("Q1 (Ana). Is mine higher than Ben's? A. No.", "Ana > Ben no"),
        ("who,asked me,I asked\nAna,lower? yes,\nBen,,lower? yes", "Ana < me yes\nme < Ben yes"),
        ('Asker|Asked|Question|Answer\nAna|me|lower|yes\nBen|"|"|no', "Ana < me yes\nBen < me no"),
    ],
)
def test_questions(text, plain):
    assert facts(f"{CARDS}{text}\n\nguess 8S") == facts(f"{CARDS}{plain}\nguess 8S")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Ana and Ben both had 7s, Ana spades and Ben clubs", "Ana 7S, Ben 7C"),
        ("Ana 7 and Ben 9, both spades.", "Ana 7S, Ben 9S"),
        ("Everybody had spades\nAna 7, Ben 9", "Ana 7S, Ben 9S"),
        ("Ana and Ben had the 7 and 9 of spades", "Ana 7S, Ben 9S"),
        ("A = Ana 7S\nB = Ben 9D", CARDS),
        ("Ana had the seven of spaids and Ben 9/D", CARDS),
        (CARDS + "*hearts sorry", "Ana 7S, Ben 9H"),
        (CARDS + "On the table from before: KH, 8C", CARDS + "won: KH, 8C"),
        (CARDS + "Two cards had been won. KH and 8C.", CARDS + "won: KH, 8C"),
        (CARDS + "won: two aces (hearts and spades), both red 8s", CARDS + "won: AH, AS, 8D, 8H"),
        ("Ana and Ben on the sofa had 7S and 9D in that order", CARDS),
        (CARDS + "won: hearts 3, 6, queen; clubs 7, jack", CARDS + "won: 3H, 6H, QH, 7C, JC"),
        (CARDS + "won: the five, jack, queen and king of hearts", CARDS + "won: 5H, JH, QH, KH"),
        (CARDS + "won: the two black 4s and the 9 of clubs", CARDS + "won: 4C, 4S, 9C"),
        (CARDS + "Face up: KH 8C\n         8D", CARDS + "won: KH, 8C, 8D"),
        (CARDS + "Two cards gone by then - king of hearts, eight of clubs.", CARDS + "won: KH, 8C"),
        ("it was me Ana and Ben Ana had 7S and Ben had 9D", CARDS),
        (CARDS + "won: 2, Q spades", CARDS + "won: 2S, QS"),
        (CARDS + "face up by suit\nhearts: 5 6 K\nclubs: A 2", CARDS + "won: 5H, 6H, KH, AC, 2C"),
        (CARDS + "Face up were both black aces.", CARDS + "won: AC, AS"),
        ("Name,Card\nAna,7S\nBen,9D\nWon,KD,QS,10H", CARDS + "won: KD, QS, 10H"),
        ("Name,Ana,Ben\nValue,7,9\nSuit,Spades,Diamonds", CARDS),
        ("QS: Ana\n9D: Ben", "Ana QS, Ben 9D"),
        ("Ana 7S\nBen 9H *9D", CARDS),
        ("Name,Card\nAna,7S\nBen,9D\nSam,me\nComment,a long night for us all", CARDS),
        ("Ana and Ben both had 7s (!) - spades, clubs in that order", "Ana 7S, Ben 7C"),
        ("My round, as near as I recall\n" + CARDS, CARDS),
        (
            CARDS + "Won already. Of hearts: 10, K. Of clubs: 3. Of spades only the 2.",
            CARDS + "won: 10H, KH, 3C, 2S",
        ),
        (CARDS + "won:\n♣ 3 7 8\n♥ A 4", CARDS + "won: 3C, 7C, 8C, AH, 4H"),
        (CARDS + "won: [KH, 8C, 8D]", CARDS + "won: KH, 8C, 8D"),
    ],
)
def test_cards(text, plain):
    rest = "\nme > Ana yes\nguess 10S"
    assert facts(text + rest) == facts(plain + rest)


@pytest.mark.parametrize(
    "text",
    [
        "[21:01] Sam: Ana 7S, Ben 9D\n[21:02] Sam: am I higher than Ana?\n[21:02] Ben: anyone want pizza?\n"
        "[21:03] Ana: yes\n[21:04] Sam: guess 8S",
        CARDS + "Asked Ana was I topping her. No.\nguess 8S",
        "Ana and Ben both had eights, hers spades and his hearts.\nsame suit as Ana? yes\nguess 2S",
    ],
    ids=["a yes to something else", "an unknown relation", "whose is whose"],
)
def test_what_could_be_misread_is_asked_about(text):
    assert understand(text).doubts


def test_a_reading_that_the_cards_in_sight_belie_gives_way_and_the_verdict_says_so():
    (result,) = check_notes(CARDS + "Ana: me > Ben yes\nguess 10S").results
    assert result.assumptions == ('line 2: "Ana: me > Ben yes" was read as "me > Ben yes".',)
