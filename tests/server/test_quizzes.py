"""A quiz, from the teacher's box to the students' feedback."""

import csv
import io
import json
import re

import pytest

from brook_logic.teach.assignments.reading import EXAMPLES
from brook_logic.teach.puzzles import Puzzle
from tests.server.doing import answer, downloaded_progress
from tests.server.make_sample import QUIZ

PANEL, SITTING = "quiz-1", "sitting-1"
SECRETS = """format = 1
id = "secrets"
tries = {tries}
[[task]]
question = "A number?"
answer = {number}
explanation = "{why}"
[[task]]
question = "A letter?"
options = ["x", "y", "z"]
answer = "{letter}"
"""


def start(page, file):
    page.act(PANEL, "edit")
    page.act(PANEL, "start", fields={"file": file})
    assert page[PANEL].notice == ""


def end(page, how="close"):
    page.act(PANEL, "confirm", how)
    page.act(PANEL, how)


def scores(teacher, path="host/1/quiz/1.csv", column="right"):
    rows = csv.DictReader(io.StringIO(teacher.ask(path).data.decode("utf-8-sig")))
    return {row["name"]: row[column] for row in rows}


@pytest.mark.parametrize("tries", [1, 2])
def test_an_open_quiz_sends_the_same_bytes_whatever_its_answers_are(serve, lan, tries):
    """The last try is right in one class and wrong in the other."""
    heard = []
    for server, secrets in (
        (lan, {"number": 26, "why": "Half a deck.", "letter": "x"}),
        (serve(lan.access), {"number": 0.125, "why": "An eighth.", "letter": "y"}),
    ):
        _, page, code = server.open_class()
        ana = server.student(code, "Ana")
        start(page, SECRETS.format(tries=tries, **secrets))
        tab = ana.open("quiz/1")
        answer(tab, SITTING, "nonsense", *["7", "26"][-tries:])
        tab.act(SITTING, "turn", "1")
        tab.act(SITTING, "choose", "a")
        tab.act(SITTING, "check")
        assert "That is every task" in tab[SITTING].html
        heard.append([ana.ask("quiz/1").text, *tab.heard])
        end(page)
        tab.shows(SITTING, "2 of 2 right" if server is lan else "0 of 2 right")
        tab.act(SITTING, "turn", "0")
        assert secrets["why"] in tab[SITTING].html
    assert heard[0] == heard[1]


def test_no_explanation_mistake_or_seed_of_a_generated_task_is_sent_until_the_end(lan):
    _, page, code = lan.open_class()
    ana, ben = lan.student(code, "Ana"), lan.student(code, "Ben")
    start(page, EXAMPLES["information"].read_text(encoding="utf-8"))
    mine, theirs = lan.call(
        lambda site: [site.quizzes.find(1).sitting(m.id) for m in site.classes.members(1)]
    )
    assert mine.tasks[2].exercise.view != theirs.tasks[2].exercise.view
    tab, slip = ana.open("quiz/1"), mine.tasks[2].exercise.mistakes[0]
    tab.act(SITTING, "turn", "2")
    answer(tab, SITTING, str(slip.answer))
    assert "Not right" in tab[SITTING].html

    def leaks():
        for place in range(mine.out_of):
            tab.act(SITTING, "turn", str(place))
        sent = " ".join(json.dumps(json.loads(message), ensure_ascii=False) for message in tab.heard)
        words = ["Solution", "neither in sight nor won", "Six outcomes", slip.message[:30], mine.variant[:32]]
        return [one in sent for one in words]

    assert leaks() == [False] * 5
    end(page)
    tab.shows(SITTING, "The quiz is closed")
    assert leaks() == [True] * 4 + [False]
    page.shows(PANEL, "1 student</b> in task 3")
    assert "0 of 9 right" in ben.open("quiz/1")[SITTING].html


def test_the_tries_are_counted_through_a_restart_and_reach_the_marks(lan):
    teacher, page, code = lan.open_class()
    ana, ben, _ = (lan.student(code, name) for name in ("Ana", "Ben", "=Cy"))
    start(page, QUIZ)
    answer(ana.open("quiz/1"), SITTING, "25", "25", "what?")
    answer(ben.open("quiz/1"), SITTING, "1", "2", "26")
    page.shows(PANEL, "1 of 3</b> have finished")

    lan.restart()
    tab, page = ana.open("quiz/1"), teacher.open("host/1")
    assert "Try 2 of 2" in tab[SITTING].html
    assert ben.open("quiz/1")[SITTING].offers("check") == []
    answer(tab, SITTING, "26")
    page.shows(PANEL, "✓<sub>2</sub>")
    end(page)
    assert scores(teacher) == {"'=Cy": "", "Ana": "1", "Ben": "0"}
    assert scores(teacher, "host/1/marks.csv", "Quiz 1: red (out of 1)") == scores(teacher)
    assert downloaded_progress(ana).exercises == {}


def test_an_answer_after_the_end_is_not_taken(lan):
    teacher, page, code = lan.open_class()
    ana = lan.student(code, "Ana")
    start(page, QUIZ)
    tab = ana.open("quiz/1")
    end(page)
    answer(tab, SITTING, "26")
    assert scores(teacher) == {"Ana": ""}


def test_answers_that_were_entered_and_not_handed_in_count_at_the_end(lan):
    teacher, page, code = lan.open_class()
    ana, ben = lan.student(code, "Ana"), lan.student(code, "Ben")
    start(page, SECRETS.format(tries=2, number=26, why="Half.", letter="x"))
    tab = ana.open("quiz/1")
    answer(tab, SITTING, "25")
    tab.act(SITTING, "type", "26")
    tab.act(SITTING, "turn", "1")
    tab.act(SITTING, "choose", "a")
    assert "Not handed in yet:</b> task 1." in tab[SITTING].html
    ben.open("quiz/1").act(SITTING, "type", "no idea")

    lan.restart()
    assert 'data-value="a" aria-pressed="true"' in ana.open("quiz/1")[SITTING].html
    page = teacher.open("host/1")
    page.act(PANEL, "confirm", "close")
    assert "0 of 2</b> have finished. Closing hands in 3 answers" in page[PANEL].html
    page.act(PANEL, "close")
    assert scores(teacher) == {"Ana": "2", "Ben": ""}


def test_the_box_is_built_by_buttons_previewed_and_never_overwritten_for_good(lan):
    _, page, _ = lan.open_class()
    page.act(PANEL, "edit")
    page.act(PANEL, "add", "puzzle", {"file": ""})
    assert "It has 1 task," in page[PANEL].html and "<b>Answer:</b>" in page[PANEL].html
    page.act(PANEL, "example", "logic", {"file": QUIZ})
    page.act(PANEL, "example", "lesson-1")
    assert "How many cards are red?" not in page[PANEL].html
    page.act(PANEL, "bring_back")
    assert "<p>How many cards are red?</p>" in page[PANEL].html and "Answer:</b> 26" in page[PANEL].html


def test_a_class_is_kept_from_the_solver_and_the_lessons_while_its_quiz_is_open(lan):
    _, page, code = lan.open_class()
    ana = lan.student(code, "Ana")
    checker = ana.open("check")
    start(page, QUIZ)
    assert checker.goes() == "quiz/1"
    late = lan.student(code, "Ben")
    for path in ("", "check", "puzzles", "lessons/1", "lessons/1/solutions"):
        assert {one.ask(path).headers["Location"] for one in (ana, late)} == {"/quiz/1"}
    assert ana.ask("host/1/quiz/1.csv").headers["Location"] == "/unlock"

    page.act("controls-1", "send")
    assert ana.open("quiz/1").went_to is None
    end(page)
    assert ana.open("quiz/1").went_to is None
    assert ana.ask("check").status == 200


def test_another_class_sees_nothing_of_it(lan):
    _, page, _ = lan.open_class()
    start(page, QUIZ)
    outsider = lan.student(lan.open_class()[2], "Dee")
    end(page)
    assert outsider.ask("quiz/1").headers["Location"] == "/"
    assert outsider.ask("quiz").status == 404


def test_deleting_a_quiz_or_its_class_leaves_nothing(lan):
    _, page, code = lan.open_class()
    ana = lan.student(code, "Ana")
    start(page, QUIZ)
    tab = ana.open("quiz/1")
    answer(tab, SITTING, "26")
    end(page, "delete")
    assert tab.goes() == ""
    start(page, QUIZ)
    answer(ana.open("quiz/2"), "sitting-2", "26")
    assert lan.call(lambda site: site.database.value("SELECT count(*) FROM quiz_papers")) == 1
    lan.call(lambda site: site.classes.delete(1))
    assert (
        lan.call(lambda site: site.database.rows("SELECT 1 FROM quiz_papers UNION SELECT 1 FROM quizzes"))
        == []
    )


def test_the_teachers_box_keeps_a_file_with_a_mistake_and_gives_paper_and_homework(lan):
    _, page, _ = lan.open_class()
    page.act(PANEL, "edit")
    page.act(PANEL, "upload", "mine.toml", data=QUIZ.replace("26", "</textarea>").encode("utf-16"))
    assert page[PANEL].notice.startswith("mine.toml, line 5: ")
    assert "answer = &lt;/textarea&gt;" in page[PANEL].html
    page.act(PANEL, "start")
    assert lan.call(lambda site: site.quizzes.of(1)) == []

    files = [
        page.act(PANEL, "download", what, {"file": QUIZ})["file"] for what in ("sheet", "key", "homework")
    ]
    assert [file["name"] for file in files] == ["red.html", "red-key.html", "red.ipynb"]
    assert len({re.search(r"Printing \w+", file["text"])[0] for file in files[:2]}) == 1


def test_a_puzzle_solved_on_the_site_is_in_the_progress(solo):
    ana = solo.person()
    tab = ana.open("puzzles")
    tab.act("puzzles", "code", fields={"code": "10DY-VJF6-0Y7Y"})
    for card in ("AS", str(Puzzle("10DY-VJF6-0Y7Y").solution)):
        tab.act("puzzles", "guess", fields={"guess": card})
    assert "1 puzzle of grade 1" in ana.open("")["progress-all"].html
