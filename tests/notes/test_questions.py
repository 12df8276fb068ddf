"""Lines that have one meaning, and lines that must be asked about. The meanings are model-labelled."""

import pytest

from brook_logic.notes import NotesError, check_notes
from brook_logic.notes.reading import read_notes

SEATS = "me, Ana 7S, Ben 9D"


def meaning(line, seats=SEATS):
    notes = read_notes(f"seats: {seats}\n{line}")
    (noted,) = notes.rounds[0].answers
    assert not notes.doubts, line
    return str(noted.answer) if noted.answer else f"{noted.question} ?"


def readings(line, seats=SEATS):
    """What the one doubt about the line offers to write."""
    (doubt,) = read_notes(f"seats: {seats}\n{line}").doubts
    assert doubt.line == 2
    return [reading.write for reading in doubt.readings]


ACCEPTED = {
    "me >= Ben yes": """
        me>=ben y
        me ≥ Ben Yep
        me ⩾ Ben: TRUE
        me > = Ben 1
        me &gt;= Ben yes
        me at least Ben 👍🏽
        me at least as high as Ben ✅
        me greater than or equal to Ben -> yes
        me higher or equal Ben → yes
        me equal to or higher than Ben - yes!
        me the same as or higher than Ben, yes
        me as high as or higher than Ben yes
        me higher than/equal to Ben yes
        me;>=;Ben;yes
        me\t>=\tBen\tyes
        me,>=,Ben,1
        "me >= Ben yes"
        **me** >= *Ben* (yes)
        ｍｅ ＞＝ Ｂｅｎ ｙｅｓ
        me: Is my card greater than or equal to Ben’s? Yes.
        Is mine at least as high as Ben's card? yeah
        am I at least as high as Ben? yes 👍
        I asked if my card was at least as high as Ben's — yes
        Is Ben's lower than or equal to mine? yes
        me: is Ben at most as high as me? yes
        me >= B yes
        me >= Bens yes
        me >= @Ben yes
        me >= Ben yes # I think
        3) me >= Ben yes
        Q1: me >= Ben yes
        - [x] me >= Ben yes
        9:04 PM - me >= Ben yes
        5/3/26, 9:04\u202fpm - me: >= Ben? yes
        \u200e[2026-05-03 21:04:11] me >= Ben yes
        [May 3, 9:04 PM] me >= Ben yes (edited)
        [Fri 21:04] me >= Ben yes
        2026-05-03T21:04:11Z me >= Ben yes
        1.me >= Ben yes
        #1 me >= Ben yes
        me >= Ben => yes
        me >= Ben?\\nAna: yes
        me >= Ben\\n👍""",
    "me > Ana no": """
        me > Ana n
        me higher than Ana? nope
        me bigger then ana FALSE
        me > Ana 0
        me > Ana - 0
        me > Ana:❌
        me > An 👎
        me strictly greater than Ana no
        Is my rank higher than Ana's? No
        me not higher than Ana yes
        me no higher than Ana: true
        is Ana's lower than mine? no""",
    "me > Ana ?": """
        me > Ana
        me > Ana?
        me > Ana ?
        me > Ana -
        me > Ana idk
        me > Ana: no idea
        me > Ana not sure
        me > Ana n/a
        me > Ana - don’t know
        me > Ana 🤷‍♀️""",
    "Ana parity Ben yes": """
        Ana same odd/even Ben yes
        Ana: Is my card the same divisibility by two as Ben's? yes
        Ana: same divisibility by 2 as Ben? y
        Ana asks: is mine the same parity as Ben’s? yes
        Ana asked whether her card is odd or even, the same as Ben's: yes
        Ana's card has the same parity as Ben's yes
        Does Ana have the same parity as Ben? yes
        Ana different parity from Ben no""",
    "Ana < Ben no": """
        Ana: am I lower than Ben? no
        Ana: is Ben's higher than mine? no
        Ana: is Ben higher than Ana? no
        Ana less than Ben no
        Ana — 21:04\\nis mine below Ben's? no""",
    "Ana suit me yes": """
        Ana same suit as me? 👍
        ana suite ME yes
        Ana matches suit with me yes""",
    "me color Ben no": """
        me same colour as Ben no
        Is my color the same as Ben's? no
        me different color than Ben yes
        me not the same colour as Ben yes""",
    "me rank Ben yes": """
        me same number as Ben yes
        me equal in rank to Ben yes""",
    "me <= Ben yes": """
        me at most Ben yes
        me at least as low as Ben yes
        me ≤ Ben yes""",
}


@pytest.mark.parametrize("plain", ACCEPTED)
def test_spellings_of_one_question(plain):
    lines = [line.strip().replace("\\n", "\n") for line in ACCEPTED[plain].strip().split("\n")]
    assert {line: meaning(line) for line in lines} == dict.fromkeys(lines, plain)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("me same as Ana yes", "me rank Ana yes | me suit Ana yes"),
        ("me = Ana yes", "me rank Ana yes"),
        ("me != Ana yes", "me suit Ana no | me rank Ana no"),
        ("me between Ana and Ben yes", ""),
        ("am I red yes", ""),
        ("Ana: is my card a heart? no", ""),
        ("me higher than 7 yes", "me > Ana yes"),
        ("me higher than Jack yes", "me > Ben yes"),
        ("me > Anna yes", "Ana"),
        ("Bem > Ana yes", "Ben"),
        ("me > Ana yeah no", "me > Ana yes | me > Ana no"),
        ("me > Ana yes/no", "me > Ana yes | me > Ana no"),
        ("me > Ana -1", "me > Ana yes | me > Ana no"),
        ("me > Ana yes?", "me > Ana yes | me > Ana ?"),
        ("me > Ana not yes", "me > Ana no"),
        ("me > Ana maybe", "me > Ana ?"),
        ("me > Ana x", "me > Ana no"),
        ("me > Ana 😭", "me > Ana no"),
        ("me > Ana same", "me > Ana no"),
        ("me greater than (or equal to) Ana yes", "me >= Ana yes | me > Ana yes"),
        ("me not higher than Ana no", "me > Ana yes | me > Ana no"),
        ("Isn't my card higher than Ana's? yes", "me > Ana yes | me > Ana no"),
        ("higher than Ana? lower", "me > Ana no | me < Ana yes"),
        ("Ana higher? yes", "me > Ana yes | me < Ana yes"),
        ("me ≯ Ana yes", "me > Ana yes"),
        ("me !> Ana yes", "me <= Ana yes"),
        ("me <- Ana yes", "me > Ana yes"),
        ("me => Ana yes", "me >= Ana yes"),
        ("me higher or lower than Ana yes", "me > Ana yes | me < Ana yes"),
        ("me higher suit than Ana yes", "me suit Ana yes"),
        ("me two higher than Ana yes", "me > Ana yes"),
        ("Ana: me > Ben no", "Ana > Ben no | me > Ben no"),
        ("Ana asked if I was higher than Ben no", "Ana > Ben no | me > Ben no"),
        ("Ana, is my card higher than Ben's? no", "Ana > Ben no | me > Ben no"),
        ("Ana: is my card higher than yours? no\nBen > Ana yes", "Ana > me no | Ana > Ben no"),
        ("is theirs higher than mine? yes", "me < Ana yes | me < Ben yes"),
        ("me > yes", "me > Ana yes | me > Ben yes"),
        ("me > me yes", "me > Ana yes"),
        ("so I must be higher than Ben\nme > Ana yes", " | me > Ben yes"),
    ],
)
def test_lines_that_are_asked_about(line, offered):
    assert {write.strip() for write in offered.split("|")} <= set(readings(line))


@pytest.mark.parametrize(
    "line",
    ["good game everyone", "same time next week?", "aces are low", "more pizza", "~~me > Ana yes~~ lol"],
)
def test_lines_that_are_passed_over(line):
    notes = read_notes(f"seats: {SEATS}\n{line}")
    assert (notes.rounds[0].answers, notes.doubts, len(notes.passed_over)) == ((), (), 1)


@pytest.mark.parametrize("word", ["and", "a", "so", "And", "So"])
def test_an_ordinary_word_is_never_short_for_a_name(word):
    assert meaning(f"{word} same suit as Max? yes", "me, Andy 2S, Sonia 3S, Max QS") == "me suit Max yes"


@pytest.mark.parametrize(
    ("seats", "line", "plain"),
    [
        ("me, Jack 7S", "me higher than Jack yes", "me > Jack yes"),
        ("me, Red 7S", "me same colour as red no", "me color Red no"),
        ("me, No 7S", "me > No", "me > No ?"),
        ("me, No 7S", "me > no no", "me > No no"),
        ("me, No 7S", "No higher than me yes", "No > me yes"),
        ("me, Yes 7S, No 8S", "Yes < No yes", "Yes < No yes"),
        ("me, Won 7S", "Won suit me yes", "Won suit me yes"),
        ("me, Guess 7S", "Guess suit me yes", "Guess suit me yes"),
        ("me, Suit 7S", "Suit suit me yes", "Suit suit me yes"),
        ("me, Al 7S, Alice 8S", "Al > Ali yes", "Al > Alice yes"),
        ("me, Meg 7S", "me > meg yes", "me > Meg yes"),
        ("me, Ida 7S, Ben 8S", "am I higher than Ben? yes", "me > Ben yes"),
        ("me, Mary Noble 7S", "me > Mary no", "me > Mary Noble no"),
        ("me, José 7S", "me > JOSE yes", "me > José yes"),
        ("me, José 7S, Jose 8S", "Jose\u0301 > jose yes", "José > Jose yes"),
        ("me, Mary-Jo O’Neil 7S", "me > mary jo o'neil's y", "me > Mary-Jo O’Neil yes"),
        ("me, James 7S", "Is mine higher than James'? no", "me > James no"),
        ("me, Дима 7S, 小明 8S, प्रिया 9S", "дима > प्रिया yes", "Дима > प्रिया yes"),
        ("me, Player 1 7S, Player 12 8S", "player 1 > me 1", "Player 1 > me yes"),
        ("me, <b>x</b> 7S, [red] 8S", "<b>x</b> > [red] no", "<b>x</b> > [red] no"),
        ('me, "Al, Jr" 7S', '"Al, Jr" > me no', "Al, Jr > me no"),
    ],
)
def test_names_that_look_like_other_things(seats, line, plain):
    assert meaning(line, seats) == plain


@pytest.mark.parametrize(
    ("seats", "line", "offered"),
    [
        ("me, Alice 7S, Alan 8S", "me > Al yes", "Alice"),
        ("me, Priya 7S, Alan 8S", "me > Pryia yes", "Priya"),
        ("me, Jackie 7S", "me higher than Jack yes", "me > Jackie yes"),
        ("me, Jack 7S", "me higher than a jack yes", "me > Jack yes"),
        ("me, Jack 7S", "me higher than Jack of hearts yes", "me > Jack yes"),
        ("me, Red 7S", "am I red? yes", ""),
    ],
)
def test_names_that_leave_a_doubt(seats, line, offered):
    assert offered in readings(line, seats)


def test_who_asked_must_be_clear_only_where_it_matters():
    notes = f"seats: {SEATS}\nIs Ana higher than me? yes\nguess 2C"
    assert len(check_notes(notes).results[0].candidates) == 24
    with pytest.raises(NotesError, match="Who asked this"):
        check_notes(notes, overhearing=False)


def test_a_chat_export_with_several_senders():
    notes = read_notes(
        "5/3/26, 9:01 PM - Messages and calls are end-to-end encrypted.\n"
        "5/3/26, 9:02 PM - Sam: seats: me, Ana 7S, Ben 9D\n"
        "5/3/26, 9:03 PM - Sam: is mine higher than Ana's?\n"
        "5/3/26, 9:03 PM - Ben: yes\n"
        "5/3/26, 9:04 PM - Ana: is mine the same suit as Ben's?\n"
        "5/3/26, 9:04 PM - Sam: nope\n"
        "5/3/26, 9:05 PM - Ana: I guess 7H\n"
        "5/3/26, 9:05 PM - Sam: I guess 8S\n"
    )
    (round_,) = notes.rounds
    assert [str(noted.answer) for noted in round_.answers] == ["me > Ana yes", "Ana suit Ben no"]
    assert [(guess.seat, str(guess.card)) for guess in round_.guesses] == [("Ana", "7H"), ("me", "8S")]
    assert len(notes.passed_over) == 1


def test_a_message_of_several_lines_stays_its_senders():
    (round_,) = read_notes(
        f"[21:02] Ben Jr: seats: {SEATS}\nAna: is mine higher than Ben's? no\nguess 8S\n"
        "[21:04] Ana: is mine lower than Ben's? yes\nguess 7H\n"
    ).rounds
    assert [str(noted.answer) for noted in round_.answers] == ["Ana > Ben no", "Ana < Ben yes"]
    assert [(guess.seat, str(guess.card)) for guess in round_.guesses] == [("me", "8S"), ("Ana", "7H")]


def test_a_seated_note_taker_keeps_their_own_seat():
    lines = ["seats: Ana, Ben 9D, Cy 2C", "is mine higher than Ben's? no", "Ben > Cy yes", "guess 8S"]
    (round_,) = read_notes("\n".join(f"[21:04] Ana Lopez: {line}" for line in lines)).rounds
    assert [str(noted.answer) for noted in round_.answers] == ["Ana > Ben no", "Ben > Cy yes"]
    assert round_.guesses[0].seat == "Ana"
