"""Seats, cards, guesses, headings and tables: what is read, and what is asked about or refused."""

import pytest

from brook_logic import BrookError, Card, CardSet, check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.read_back import describe_cards
from brook_logic.notes.reading import read_notes

SEATS = "seats: me, Ana 7S, Ben 9D\n"
HEADER = "round,player,card,question,target,answer,guess,won\n"
UNKNOWN = "a card that is not recorded"


def seats_of(text):
    return [(seat.name, describe_cards(seat.cards)) for seat in read_notes(text).rounds[0].seats]


def errors(text):
    with pytest.raises(NotesError) as caught:
        check_notes(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("entries", "name", "cards"),
    [
        ("Cy QH|Cy qh|Cy hQ|Cy Q♥|Cy ♡Q|Cy Q♥️|Cy Q ❤️|Cy Queen of hearts.|Cy 🂽|Cy Q H", "Cy", "the Q♥"),
        ("Cy: QH|Cy=QH|Cy (QH)|Cy - QH|Cy-QH|Cy has QH|Cy had the queen of hearts|Cy\tQH", "Cy", "the Q♥"),
        ("Cy 10s|Cy Ts|Cy S10|Cy ten of spades|Cy 10 spades", "Cy", "the 10♠"),
        ("Cy|Cy ?|Cy?|Cy ??|Cy idk|Cy (unknown)|Cy no idea|Cy: ?", "Cy", UNKNOWN),
        ("Cy red|Cy a red card|Cy (red)|Cy red ?", "Cy", "some red card"),
        ("Cy 7?|Cy 7|Cy a seven|Cy 7 of ?", "Cy", "some seven"),
        ("Cy ?H|Cy H?|Cy ?♥|Cy hearts|Cy ? of hearts|Cy some heart|Cy ♥", "Cy", "some heart"),
        ("Cy red queen|Cy a red Q|Cy RED QUEEN", "Cy", "some red queen"),
        ("Cy odd black", "Cy", "some odd black card"),
        ("Jack jack of clubs|Jack JC", "Jack", "the J♣"),
        ("Red red", "Red", "some red card"),
        ('Ana K 7S|"Ana K" 7S', "Ana K", "the 7♠"),
        ("Big Red 7S", "Big Red", "the 7♠"),
        ("Kim Ha 7S", "Kim Ha", "the 7♠"),
        ("MARY JO 7S", "MARY JO", "the 7♠"),
        ("JD 7S", "JD", "the 7♠"),
        ("Mary Jo|Mary Jo ?", "Mary Jo", UNKNOWN),
        ("Player 2|Player 2 ?", "Player 2", UNKNOWN),
    ],
)
def test_a_seat_and_its_card(entries, name, cards):
    for entry in entries.split("|"):
        assert seats_of(f"seats: me, {entry}, Ben 2D")[1] == (name, cards), entry


@pytest.mark.parametrize(
    "entry", ["Cy 1S", "Cy 🂬", "Cy 7X", "Cy 1 of spades", "Cy maybe 7S", "Cy 7S or 8S", "Cy 7S/8S", "BEN 7S"]
)
def test_a_card_in_doubt_is_asked_about(entry):
    assert [doubt.line for doubt in read_notes(f"seats: me, Ben 2D, {entry}").doubts] == [1]


@pytest.mark.parametrize(
    "entry", ["Cy not red", "Cy NOT 7S", "Cy isn't red", "Cy 7 or 8", "Cy non-red", "Cy 7-9"]
)
def test_a_card_is_not_what_it_is_said_not_to_be(entry):
    assert seats_of(f"seats: me, Ben 2D, {entry}")[2] == ("Cy", UNKNOWN)


@pytest.mark.parametrize(
    "text",
    [
        "Players: ME; Ana 7S; Ben 9D",
        "seats me, Ana 7S and Ben 9D.",
        "seats: me, Ana 7S, and Ben 9D",
        "**Seats (clockwise):** me, Ana 7S, Ben 9D",
        "seats:\tme\tAna 7S\tBen 9D",
        "seats: me,\x0c\x1f, Ana 7S,\u00a0, Ben 9D",
        "seats:,me,Ana 7S,Ben 9D,,",
        "seats: me, Ana 7S,\nBen 9D\nme > Ana ?",
        "Seats:\n- me\n- Ana 7S\n- Ben: nine of diamonds\nAna suit Ben ?\nguess 8S",
        "seats: me, Ana 7S, Ben 9D,\nAna suit Ben\nguess 8S",
        "seats: me, Ana, Ben red\nAna had 7S\nBen's card was 9D",
    ],
)
def test_ways_to_list_the_seats(text):
    assert seats_of(text) == [("me", UNKNOWN), ("Ana", "the 7♠"), ("Ben", "the 9♦")]


@pytest.mark.parametrize("text", ["kings", "eighth", "a spade", "tens"])
def test_words_that_only_look_like_cards(text):
    with pytest.raises(BrookError):
        Card(text)


@pytest.mark.parametrize(
    ("lines", "seat", "right"),
    [
        (
            "guess 8S|Guess: 8♠|I guess the eight of spades|my guess was 8s|me guesses 8S|guess 8S?",
            "me",
            None,
        ),
        ("guess 8S right|guess 8S ✅|I guessed 8S - correct!|guess,8S,right", "me", True),
        ("guess 8S wrong|guess 8S (not right)|guess 8S ❌", "me", False),
        ("Ana guesses 8S|ana's guess: 8S|Ana: I guess 8S|Ana: guess 8S|An guessed 8 S", "Ana", None),
    ],
)
def test_guesses(lines, seat, right):
    for line in lines.split("|"):
        assert read_notes(SEATS + line).rounds[0].guesses == ((seat, Card("8S"), 2, right),), line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("guess 8S or 9S", 'line 2: "guess 8S or 9S" Which card is this?'),
        ("guess 1S right", "I guessed the 10♠"),
        ("guess 8", "I guessed the 8♥"),
        ("guess 8?", "save it as CSV UTF-8"),
        ("guess 8S\nguess 9S", "line 3: "),
        ("Ana guesses 8S right", "line 1 gives Ana another card"),
        ("Ana guesses 7S wrong", "that very card"),
        ("guess 7S right", "held by Ana (line 1) and also rightly guessed by me"),
        ("won: 7S", "line 2: the 7♠ is held by Ana (line 1) and also among the won cards"),
        ("won: KH, 1C\nguess 2C", "already won: 10C"),
        ("won: K?\nguess 2C", "already won: KS"),
        ("guess KH\nwon: KH", "I guessed the K♥, and won it"),
        ("rules: aces high", "is not a rule of Brook"),
        ("rules: overhearing\nrules: no overhearing", "goes against an earlier rule"),
        ("round 3\n" + SEATS + "round 2\n" + SEATS, "line 4: round 2 comes after round 3"),
        ("me > Ana yes\n" * 201, "line 202: this round is over the limit of 200 answers"),
        ("x" * 10_001, "line 2: this line is over the limit of 10,000 characters"),
    ],
)
def test_entries_that_are_refused(text, message):
    assert message in errors(SEATS + text)


def test_at_most_26_seats():
    names = [f"{letter}x" for letter in "abcdefghijklmnopqrstuvwxyzé"]
    assert len(seats_of("seats: " + ", ".join(names[:26]))) == 26
    assert "limit of 26" in errors("seats: " + ", ".join(names))


@pytest.mark.parametrize("title", ["Round robin", "Guess who?", "Won big on Friday", "Ana's party"])
def test_a_title_is_passed_over(title):
    notes = read_notes(f"{title}\n{SEATS}")
    assert (notes.passed_over, notes.doubts) == (((1, title),), ())
    assert notes.rounds[0][2:5] == ((), (), None)


@pytest.mark.parametrize("line", ["won: 1H", "me same as Ana yes", "guess 1S"])
def test_a_faulty_entry_is_not_taken_for_a_title(line):
    assert errors(f"{line}\n{SEATS}").startswith("line 1: ")


@pytest.mark.parametrize(
    "heading", ["round 2", "Round 2:", "## Round 2", "--- round #2 ---", "R2", "Round two", "2nd round"]
)
def test_headings(heading):
    assert [round_.number for round_ in read_notes(f"{SEATS}{heading}\n{SEATS}").rounds] == [1, 2]


@pytest.mark.parametrize(
    "heading", ["round 2 overtime", "Round 2 (overtime)", "overtime", "overtime\nround 2"]
)
def test_overtime_headings(heading):
    rounds = read_notes(f"{SEATS}{heading}\n{SEATS}").rounds
    assert [(round_.number, round_.overtime) for round_ in rounds] == [(1, False), (2, True)]


def test_rules_and_won_cards_above_the_first_heading():
    notes = read_notes(f"House rules: overhearing off, 3 laps\nwon: K♥ and two of clubs\nround 4\n{SEATS}")
    assert (notes.rules.overhearing, notes.rules.laps) == (False, 3)
    assert (notes.rounds[0].number, notes.rounds[0].won) == (4, CardSet("KH 2C"))


def test_what_a_table_can_hold():
    notes = read_notes(
        "rules: no overhearing,,,\n"
        + HEADER
        + '1,me,,\'>=,ana,1.0,8S right,"KH, 2C"\n'
        + "1,Ana,7?,Is my card the same suit as Benjamin’s?,,,,\n"
        + "1,Benjamin,9D,Is mine lower than,me,👎,,\n"
        + "1,Ben,,different colour,Ana,yes,-,3C\n"
        + "1,Cy,2H\n"
    )
    (round_,) = notes.rounds
    assert [(str(noted.question), noted.yes, noted.line) for noted in round_.answers] == [
        ("me >= Ana", True, 3),
        ("Ana suit Benjamin", None, 4),
        ("Benjamin < me", False, 5),
        ("Benjamin color Ana", False, 6),
    ]
    assert [seat.name for seat in round_.seats] == ["me", "Ana", "Benjamin", "Cy"]
    assert (round_.won, round_.guesses[0].right, notes.rules.overhearing) == (
        CardSet("KH 2C 3C"),
        True,
        False,
    )
    assert notes.assumptions == ((6, '"Ben" is Benjamin.'),)


def test_in_a_table_al_and_alice_stay_two_people():
    rows = "1,Al,,>,Alice,yes\n1,Alice,7S,>,Cy,yes\n1,Cy,2C\n"
    assert [name for name, _ in seats_of(HEADER + rows)] == ["Al", "Alice", "Cy"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,Ana,8S,>,Ben,yes", "Ana held the 8♠"),
        ("1,Ana,,same,me,yes", "What does this compare?"),
        ("1,Ana,,=,Ben,yes", "Ana rank Ben yes"),
        ("1,Ana,,=>,Ben,yes", "Ana >= Ben yes"),
        ("1,Ana,,greater than (or equal to),Ben,yes", "Ana > Ben yes"),
        ("1,Ana,,not higher,me,no", "What was the answer?"),
        ("1,me,,>,me,yes", "Whose two cards"),
        ("1,me,,>,,yes", "Whose two cards"),
        ("1,Ana,,,Ben,yes", "What does this compare?"),
        ("1,Ana,,>,Ben,maybe", "What was the answer?"),
        ("1,Ana,,>,Ben,-1", "What was the answer?"),
        ("1,Ana,,>,Ben,0.5", "What was the answer?"),
        ('1,Ana,,">,Ben,yes\n1,Ben,,>,Cy,no\n1,Cy,,>,Ben,no', "never closed"),
    ],
)
def test_rows_that_are_asked_about(row, message):
    found = errors(f"{HEADER}1,Ana,7S\n1,Ben,9D\n1,Cy,2C\n{row}\n")
    assert found.startswith("line 5: ")
    assert message in found


def test_a_round_that_is_only_numbered_is_passed_over():
    assert len(read_notes(f"{HEADER}1,Ana,7S\n1,Ben,9D\n2,,,\n3").rounds) == 1


def test_a_cell_may_hold_several_lines_but_cannot_swallow_a_row():
    header = "player,card,question,target,answer,remarks\n"
    notes = read_notes(header + 'Ana,7S,>,Ben,no,"slow,\nbut sure,\nas ever"\nBen,9D,>,Ana,yes,')
    assert [noted.line for noted in notes.rounds[0].answers] == [2, 5]
    assert "line 2: a quotation mark" in errors(header + 'Ana,7S,>,Ben,no,"\nBen,9D,>,Ana,yes,"')


def test_rounds_with_the_same_cards_and_no_question_stay_apart():
    text = "".join(f"round {number}\nAna 7S\nguess 8S\n" for number in (1, 2, 3))
    assert [round_.number for round_ in read_notes(text).rounds] == [1, 2, 3]


@pytest.mark.parametrize("repeated", ["guess 8S\n", "round 1\nAna 7S\n"])
def test_neither_a_guess_nor_a_heading_gets_a_round_past_its_limit(repeated):
    with pytest.raises(NotesError, match="2,000 cards and questions in a round"):
        read_notes("Ana 7S\n" + repeated * 2001)
