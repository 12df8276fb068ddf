"""Whose card "me" is in another player's question, and advice that works. Meanings are model-labelled."""

import re
from itertools import permutations, product

import pytest

from brook_logic import Question
from brook_logic.notes import NotesError
from brook_logic.notes.read_back import describe_answer
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import NotedAnswer
from tests.notes.test_questions import meaning, refusal

SEATS = "me, Priya QH, Tom 4C"
NO_ME = "Sam 2D, Priya QH, Tom 4C"
REPORT = "Priya asked if she was higher than me - no"


def answers(notes):
    return [str(noted.answer) for noted in read_notes(notes).rounds[0].answers]


def problem(notes):
    with pytest.raises(NotesError) as caught:
        read_notes(notes)
    (found,) = caught.value.problems
    return found


def offers(message):
    return re.findall('write "(.*?)"', message)


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("Priya asked if she was the same colour as me - no", "Priya color me no"),
        ("Priya asked if her card was higher than mine - yes", "Priya > me yes"),
        ("Tom asks whether his is at least as high as my card? y", "Tom >= me yes"),
        ("Priya asked if mine was higher than hers: yes", "Priya < me yes"),
        ("Priya asked if I was lower than her no", "Priya > me no"),
        ("Priya asked if my card was a different suit from theirs yes", "Priya suit me no"),
        ("Priya asked me if mine was at most hers yes", "Priya >= me yes"),
        ("Priya asked if Priya's was higher than mine yes", "Priya > me yes"),
        ("Priya asked is mine higher than Tom's? yes", "Priya > Tom yes"),
    ],
)
def test_reported_questions(line, plain):
    assert meaning(line, SEATS) == plain
    assert read_notes(f"seats: {SEATS}\n{line}").rounds[0].answers[0].asker_is_sure


def test_every_sentence_of_the_read_back_reads_as_itself():
    seats = ("me", "Priya", "Mary Jo", "James", "Ida")
    relations = ("color", "suit", "parity", "rank", ">", ">=", "<", "<=")
    for (asker, target), relation, yes in product(permutations(seats, 2), relations, (True, False, None)):
        noted = NotedAnswer(Question(asker, relation, target), yes, line=2)
        notes = f"seats: me, Priya QH, Mary Jo 4C, James 5C, Ida 6C\n{describe_answer(noted)}"
        assert read_notes(notes).rounds[0].answers == (noted,)


@pytest.mark.parametrize(
    ("line", "rewritten"),
    [
        ("Priya asked same colour as me?? no", ["Priya color me no"]),
        ("Priya: same colour as me? no", ["Priya color me no"]),
        ("Priya asked same colour as mine no", ["Priya color me no"]),
        ("Priya: different suit from me? yes", ["Priya suit me no"]),
        ("Priya: is mine lower than me?", ["Priya < me ?"]),
        ("Priya: is me lower than mine? y", ["Priya > me yes"]),
        ("Priya asked if I was higher than me yes", ["Priya > me yes"]),
        ('Priya asked "if mine is higher than his" yes', ["Priya < me yes"]),
        ("Priya asked: if mine is higher than his yes", ["Priya < me yes"]),
        ("Priya asked Tom if his was higher than mine yes", ["Priya > me yes"]),
        ("Priya asked if mine was higher than Tom's yes", ["Priya > Tom yes", "me > Tom yes"]),
        ("Priya asked if I was higher than Tom no", ["Priya > Tom no", "me > Tom no"]),
        ("Priya asked if Tom was higher than me no", ["Priya < Tom no", "me < Tom no"]),
        ("Priya asked Tom if my card was higher than Tom's no", ["Priya > Tom no", "me > Tom no"]),
    ],
)
def test_a_doubtful_me_is_refused_with_the_line_rewritten(line, rewritten):
    assert offers(refusal(line, SEATS)) == rewritten
    assert [meaning(offer, SEATS) for offer in rewritten] == rewritten


def test_an_offer_never_changes_what_an_answer_means():
    (offer,) = offers(refusal("Priya: different suit from me?", SEATS))
    assert meaning(offer, SEATS) == "Priya suit me ?"
    assert not offers(refusal("Priya: not higher than me? no", SEATS))
    assert '"not"' in refusal("Priya asked if she was not higher than me: yes", SEATS)
    assert "a yes or a no" in refusal("Priya asked if she was higher than me yeah no", SEATS)


def test_with_no_seat_for_the_note_taker():
    for line in (REPORT, "Priya asked if hers was higher than mine no", "Priya: higher than me? no"):
        assert offers(refusal(line, NO_ME)) == ["Priya > NAME no"]
    assert offers(refusal("Priya asked if I was higher than Tom no", NO_ME)) == ["Priya > Tom no"]
    assert 'nobody called "me"' in problem(f"Sam: seats: {NO_ME}\nSam: Priya > me no").message


@pytest.mark.parametrize(("seats", "seat"), [(SEATS, "me"), (NO_ME, "Sam")])
def test_in_a_chat_only_the_note_taker_narrates(seats, seat):
    opening = f"[21:02] Sam: seats: {seats}\n"
    for line in (REPORT, f"[21:03] Sam: {REPORT}"):
        assert answers(opening + line) == [f"Priya > {seat} no"]
    for line in (f"[21:03] Tom: {REPORT}", f"[21:03] Tom: I guess 4C\n{REPORT}"):
        assert "two speakers" in problem(opening + line).message


def test_a_message_of_another_sender_under_seats_that_nobody_posted():
    assert problem(f"seats: {SEATS}\n[21:03] Tom: I guess 4C\n{REPORT}").line == 3
    assert answers(f"seats: {SEATS}\n[21:03] Tom: I guess 4C\n[21:04] {REPORT}") == ["Priya > me no"]


def test_the_offer_works_inside_another_senders_message():
    opening = f"[21:02] Sam: seats: {SEATS}\n[21:03] Priya: "
    (offer,) = offers(problem(f"{opening}same colour as me? no").message)
    assert answers(opening + offer) == ["Priya color me no"]


def test_the_offer_in_a_table_is_in_cells():
    table = "player,card,question,target,answer\nme,,>,Priya,no\nPriya,QH,{},{},{}"
    message = problem(table.format("is mine lower than me?", "", "yes")).message
    assert answers(table.format(*re.findall('"([^"]*)" as the', message)))[1] == "Priya < me yes"
