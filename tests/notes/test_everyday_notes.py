"""Notes as they come off a phone, a chat or a spreadsheet. The meanings are model-labelled."""

from itertools import permutations, product

import pytest

from brook_logic import CardSet, Question, check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.read_back import describe_answer
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import NotedAnswer
from brook_logic.relations import BUILT_IN
from tests.notes.test_questions import meaning
from tests.notes.test_seats_and_rounds import SEATS

ASKED = "me > Ana yes\nAna suit me yes\nBen > me yes\n"
PLAY = ASKED + "guess 8S\n"


def gist(text):
    """All that was read, without the line numbers."""
    return [
        (
            round_.number,
            {seat.name: seat.cards for seat in round_.seats},
            [(noted.question, noted.yes) for noted in round_.answers],
            [(guess.seat, guess.card, guess.right) for guess in round_.guesses],
            round_.won or CardSet(),
        )
        for round_ in [table.round for table in check_notes(text).tables]
    ]


def test_a_comment_that_lists_the_columns_is_no_header():
    notes = (
        "seats: me, Ana 7S, Ben 9D      # clockwise; my own card is unknown\n"
        "won: none                      # or: won: KH, 2C\n"
        "me > Ana yes                   # asker, question, target, answer\n"
        "Ana suit me yes\nBen > me yes\nme color Ben no\n"
        "guess 8S                       # another player's: Ana guesses 7H\n"
    )
    (result,) = check_notes(notes).results
    assert (result.verdict, result.proof) == ("forced", (3, 4, 5))


SPELLINGS = {
    "me > Ana yes": """
        me > Ana yesss!!! | me > Ana: yes, it is | me > Ana - it is | me > Ana correct | me > Ana yes lol
        me > Ana, answer: yes | Q: me > Ana? A: yes | me > Ana? Ben said yes | me > Ana? Ben: yes
        Q1 me > Ana yes | 1: me > Ana yes | a) me > Ana yes | 1️⃣ me > Ana yes | lap 1: me > Ana yes
        ok so am I higher than Ana? yes | I'm higher than Ana yes | im higher than ana yes | Do I beat Ana? y
        me ranks higher than Ana yes | me > Ana yes // lucky | me > Ana yes (9:04 PM) | me > Ana yes  21:04
        me: Ana, is yours lower than mine? yes | me to Ana: is mine higher than yours? yes
        I asked Ana if hers was lower than mine: yes | I asked Ben if mine was higher than Ana's: yes""",
    "me > Ana no": "me > Ana nooo | me > Ana no it isn't | me > Ana not true | me > Ana no 😭 | me > Ana 🚫",
    "me > Ana ?": "me > Ana no clue | me > Ana: no answer",
    "me >= Ana yes": """
        me higher than Ana or equal yes | me higher than Ana's, or the same? yes | me atleast Ana y
        me same as Ana or higher yes | me same rank or higher than Ana yes | me higher or tied Ana y""",
    "me suit Ana no": """
        me suit Ana: different | me suit != Ana yes | me suit ≠ Ana yes | me matches Ana's suit no
        my suit same as Ana's suit? no | me -> Ana suit no | me vs Ana: same suit? no | me & Ana suit n""",
    "me color Ben no": "me and Ben different colors yes",
    "me parity Ana yes": "me same mod 2 as Ana yes | me o/e Ana same | me both odd or both even with Ana y",
    "Ana < Ben yes": """
        Ana asked if her card was lower than Ben's - yes | Ana asked if Ben's was higher than hers: yes
        Ana (21:04): lower than Ben? yes | Ana's turn: lower than Ben? yes
        Ana: Ben, is yours higher than mine? yes""",
    "Ana > me yes": """
        Ana > mine yes | Ana higher than my card yes | Ana: is mine higher than me? yes
        Ana asked if she was higher than me - yes | Ana asked Ben if hers was higher than mine: yes""",
    "Ana < me yes": "Ana asked if mine was higher than hers: yes | Ana asked me if I was higher, and I was",
}


def test_every_sentence_of_the_read_back_reads_as_itself():
    seats = ("me", "Priya", "Mary Jo", "James", "Ida")
    for (asker, target), relation, yes in product(permutations(seats, 2), BUILT_IN, (True, False, None)):
        noted = NotedAnswer(Question(asker, relation, target), yes, line=2)
        notes = read_notes(f"seats: me, Priya QH, Mary Jo 4C, James 5C, Ida 6C\n{describe_answer(noted)}")
        assert (notes.rounds[0].answers, notes.doubts) == ((noted,), ())


@pytest.mark.parametrize("plain", SPELLINGS)
def test_spellings(plain):
    lines = [line.strip() for line in SPELLINGS[plain].strip().replace("\n", "|").split("|")]
    assert {line: meaning(line) for line in lines} == dict.fromkeys(lines, plain)


def test_names_that_a_shortcut_could_swallow():
    assert meaning("Ana S suit me yes", "me, Ana S 7S, Ana D 9D") == "Ana S suit me yes"
    assert meaning("me > JJ yes", "me, J.J. 7S") == "me > J.J. yes"
    assert meaning("Q: is mine higher than Ben's? no", "me, Q 7S, Ben 8S") == "Q > Ben no"
    assert meaning("1 > me yes", "me, 1 7S") == "1 > me yes"
    assert read_notes("seats: me, Ana 7S, Ian 8S\nAna: I guess 7H").rounds[0].guesses[0].seat == "Ana"
    assert meaning("Q: is mine higher than Ben's? no", "me, Quinn 7S, Ben 8S") == "me > Ben no"


@pytest.mark.parametrize("line", ["me and Ana same suit yes", "Ana > mine yes"])
def test_an_unsure_asker_is_asked_about_with_no_overhearing(line):
    with pytest.raises(NotesError, match="Who asked this"):
        check_notes(SEATS + line, overhearing=False)


@pytest.mark.parametrize(
    "text",
    [
        "seats: me Ana 7S Ben 9D\n" + PLAY,
        "seats: me / Ana=7S / Ben=9D\n" + PLAY,
        "order: me -> Ana 7S -> Ben 9D\n" + PLAY,
        "Seats:\n- me\n- Ana 7S\n- Ben 9D\nQuestions:\n" + PLAY,
        "seats: me, Ana, Ben\ncards: Ana 7S, Ben 9D\n" + PLAY,
        "seats: Sam (me), Ana 7S, Ben 9D\n" + PLAY.replace("me >", "Sam >"),
        "seats: me (Sam), Ana 7S, Ben 9D\n" + PLAY.replace("> me", "> Sam"),
        "seats: me (unknown), Ana 7S, Ben 9D\n" + PLAY,
        f"{SEATS}--- Lap 1 ---\n{ASKED}=== Guesses ======\nme 8S",
        f"{SEATS}{ASKED}Guesses:\n8 of spades",
        *(f"{SEATS}{ASKED}{guess}" for guess in ("I said 8S", "I went with 8S", "guess (me): 8S")),
        *(f"{SEATS}{ASKED}{guess}" for guess in ("I'm guessing 8S 🤞", "final answer: 8S", "guesses: me 8S")),
        f"{SEATS}me > Ana?\nyes it is\nAna suit me?\nAnswer: yes\nBen > me?\nAna said yes\nguess 8S",
        SEATS + "".join(f"{line}  21:04\n" for line in PLAY.splitlines()),
        f"Sam  9:02 PM\n{SEATS}me > Ana yes\nAna Lopez  9:03 PM\nsame suit as Sam? yes\n"
        "Ben  9:03 PM\nam I higher than Sam?\nAna Lopez  9:04 PM\nyep\nSam  9:05 PM\nguess 8S",
        "Round #,Name,Their card,Question,Asked about,Y/N,Guess\n"
        "1,me,,is theirs lower than mine?,Ana,Y,8S\n1,Ana,7S,suit,me,same\n1,Ben,9D,am I above you,me,Y",
    ],
)
def test_whole_notes(text):
    assert gist(text) == gist(SEATS + PLAY)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (f"Round 3: {SEATS}Round 4 - {SEATS}", f"round 3\n{SEATS}round 4\n{SEATS}"),
        (SEATS + "won: Ana KH, 2C (Ben)", SEATS + "won: KH, 2C"),
        (SEATS + "guess 8S, but it was 9S", SEATS + "guess 8S\nmy card was 9S"),
        (SEATS + "guess 8S\nit was 9S", SEATS + "guess 8S\nmy card was 9S"),
        (
            SEATS + "guesses: me 8S got it, Ana 🔟♥ didn't win",
            SEATS + "guess 8S right\nAna guesses 10H wrong",
        ),
        ("seats: me, Jack 7S\nguess Jack H", "seats: me, Jack 7S\nguess JH"),
    ],
)
def test_other_entries(text, plain):
    assert gist(text) == gist(plain)


def test_many_cards_are_listed_by_suit():
    (result,) = check_notes("seats: me, Ana 7S, Ben 9D, Cy ?\nme > Ana yes").results
    assert result.sentences[0].endswith("♣ 8 to K; ♦ 8, 10 to K; ♥ 8 to K; ♠ 8 to K.")
    assert "may have ruled out" in result.sentences[1]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Ana and Ben are both higher than me", "Ana > me yes\nBen > me yes"),
        ("Neither Ana nor Ben is my suit", "Ana suit me no\nBen suit me no"),
        ("I'm the other colour from Ben", "me color Ben no"),
        ("me > Ana yes\nall the aces are gone", "won: AC, AD, AH, AS\nme > Ana yes"),
        ("me > Ana yes\nso it can't be 8C since Ben won it", "won: 8C\nme > Ana yes"),
        ("Asker,Question,Answer,Note\nme,higher than Ana,yes,corrected to no", "me > Ana no"),
    ],
)
def test_no_part_of_a_sentence_is_lost(text, plain):
    notes = "Ana 7S, Ben 9D\n{}\nguess 8S"
    assert gist(notes.format(text)) == gist(notes.format(plain))
