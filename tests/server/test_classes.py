import io
import re
import zipfile
from datetime import UTC, datetime, timedelta

import pytest

from brook_logic.cli import main
from brook_logic.server import limits
from brook_logic.server.classes.board import commonest_slip, standing
from brook_logic.teach import catalog
from brook_logic.teach.progress.work import Attempt, Progress, Work
from tests.server.doing import answer, downloaded_progress

CONTROLS, BOARD, RECORDS = "controls-1", "board-1", "records-1"
NOW = datetime(2030, 1, 1, tzinfo=UTC)


def member(page, name):
    page.shows(BOARD, f"<bdi>{name}</bdi>")
    return re.search(rf'data-act="pick" data-value="(\w+)"><bdi>{name}<', page[BOARD].html)[1]


def part(page, name):
    return re.search(rf'class="{name} .*?</div>', page[BOARD].html, re.DOTALL)[0]


def test_the_board_follows_a_lesson(lan):
    _, page, code = lan.open_class()
    ana, ben, cy = (lan.student(code, name) for name in ("Ana", "Ben", "Cy"))
    answer(ana.open("lessons/1"), "01-unseen", "47", "48")
    answer(ben.open("lessons/1"), "01-unseen", "47", "5", "6")
    page.shows(BOARD, "✗<sub>3</sub>")
    assert "✓<sub>1</sub>" in page[BOARD].html and "2 of 3 here" in page[BOARD].html
    assert re.findall("<bdi>(.*?)<", part(page, "stuck")) == ["Ben"]
    assert "2 students" in part(page, "slip")
    assert catalog.find("01-unseen").mark("47").message[:30] in part(page, "slip")
    assert cy.ask("host/1").headers["Location"] == "/unlock"


def tried(*answers, minutes_ago=0, hints=0):
    at = NOW - timedelta(minutes=minutes_ago)
    attempts = (Attempt(at + timedelta(microseconds=n), text, None) for n, text in enumerate(answers))
    return standing(Progress("", {"01-unseen": Work(tuple(attempts), hints)}), catalog.lesson(1))


@pytest.mark.parametrize(
    ("work", "is_stuck"),
    [
        (tried(), False),
        (tried("1", "2"), False),
        (tried("1", "2", "3"), True),
        (tried("1", "2", "3", "48"), False),
        (tried("1", minutes_ago=4), True),
        (tried("1", hints=9), True),
        (tried("1", "2", "3", minutes_ago=600), False),
    ],
)
def test_who_is_stuck(work, is_stuck):
    assert (work.stuck_on(NOW) is not None) == is_stuck


def test_the_commonest_mistake_counts_each_student_once_and_forgets_old_ones():
    first, second = (str(mistake.answer) for mistake in catalog.find("01-unseen").mistakes[:2])
    old = [tried(first, minutes_ago=11)] * 5
    slip = commonest_slip([*old, tried(first, "1", first, "1", first), tried(second), tried(second)], NOW)
    assert (slip.students, slip.mark) == (2, catalog.find("01-unseen").mark(second))
    assert commonest_slip(old, NOW) is None


def test_everybody_is_sent_to_a_lesson_even_the_sleeping_and_the_late(lan):
    _, page, code = lan.open_class()
    awake, asleep = lan.student(code, "Ana").open("play"), lan.student(code, "Ben")
    page.act(CONTROLS, "lesson", "3")
    page.act(CONTROLS, "send")
    assert awake.goes() == "lessons/3"
    lan.restart()
    assert asleep.open("play").goes() == "lessons/3"
    asleep.open("lessons/3")
    assert asleep.open("play").went_to is None
    assert lan.person().join(code, "Cy").headers["Location"] == "/lessons/3"


def test_a_poll_gives_nothing_away_until_it_is_revealed(lan):
    teacher, page, code = lan.open_class()
    prediction, projector = catalog.find("01-order"), teacher.open("host/1/projector")
    ana, ben, cy = (lan.student(code, name) for name in ("Ana", "Ben", "Cy"))
    reading = ana.open("lessons/1")
    page.act(CONTROLS, "poll", prediction.id)
    assert reading.goes() == "poll"
    wrong = next(key for key in prediction.options if key != prediction.answer)
    tabs = [ana.open("poll"), ben.open("poll"), cy.open("poll"), cy.open("lessons/1")]
    for tab, key in zip(tabs, [prediction.answer, wrong, None, wrong], strict=True):
        if key:
            tab.act(prediction.id, "choose", key)
            tab.act(prediction.id, "vote")
    projector.shows("projector-1", "3 of 3")
    telling = re.search(r"[a-z ]{25}", prediction.explanation)[0]
    assert not any(telling in message or "✓ " in message for message in tabs[0].heard + projector.heard)
    assert not any(telling in message for message in tabs[3].heard)
    assert downloaded_progress(ana).exercises == {}

    projector.act("projector-1", "reveal")
    tabs[0].shows(prediction.id, telling)
    tabs[3].shows(prediction.id, telling)
    projector.shows("projector-1", "bar right")
    counts = re.findall(r"</span><b>(\d)</b>", projector["projector-1"].html)
    assert counts == [str({prediction.answer: 1, wrong: 2}.get(key, 0)) for key in prediction.options]
    assert [a.answer for a in downloaded_progress(ben).work(prediction.id).attempts] == [wrong]
    projector.act("projector-1", "end_poll")
    assert tabs[0].goes() == "lessons/1#place"


def test_hidden_names_are_not_sent_to_the_projector_or_the_board(lan):
    teacher, page, code = lan.open_class()
    page.act(CONTROLS, "switch", "shows_names off")
    projector = teacher.open("host/1/projector")
    answer(lan.student(code, "Zebedee").open("lessons/1"), "01-unseen", "1", "2", "3")
    page.shows(BOARD, "Student 1</bdi></b> on")
    page.act(BOARD, "pick", member(page, "Student 1"))
    projector.shows("projector-1", "1 joined")
    assert not any("Zebedee" in message for message in page.heard + projector.heard)
    projector.act("projector-1", "switch", "shows_names on")
    projector.shows("projector-1", "Zebedee")


def test_withheld_solutions_cannot_be_had_until_they_are_given_again(solo):
    _, page, code = solo.open_class()
    ana = solo.student(code, "Ana")
    tab = ana.open("lessons/1")
    while tab["01-unseen"].offers("hint"):
        tab.act("01-unseen", "hint")
    tab.act("01-unseen", "offer_solution")
    assert tab["01-unseen"].offers("solution")
    page.act(CONTROLS, "switch", "gives_solutions off")
    for action in ("solution", "offer_solution", "solution"):
        tab.act("01-unseen", action)
    assert downloaded_progress(ana).work("01-unseen").solution_at is None
    assert [one.ask("lessons/1/solutions").status for one in (ana, solo.person())] == [403, 403]
    page.act(CONTROLS, "switch", "gives_solutions on")
    tab.until(lambda: tab["01-unseen"].offers("offer_solution"))
    assert "Answer:" in ana.ask("lessons/1/solutions").text


def test_the_marks_are_those_that_brook_mark_gives_for_the_same_work(lan, tmp_path):
    teacher, _, code = lan.open_class()
    answer(lan.student(code, "Ana").open("lessons/1"), "01-unseen", "47", "48")
    answer(lan.student(code, "=1+1").open("lessons/1"), "01-unseen", "5")
    zipfile.ZipFile(io.BytesIO(teacher.ask("host/1/progress.zip").data)).extractall(tmp_path / "in")
    with pytest.raises(SystemExit, match="0"):
        main(["mark", str(tmp_path / "in"), "--out", str(tmp_path / "marks.csv")])
    theirs = re.sub(rb"brook-progress-[\w-]+\.json", b"", (tmp_path / "marks.csv").read_bytes())
    ours = teacher.ask("host/1/marks.csv").data
    assert ours == theirs and b"\nAna,1," in ours and b"\n'=1+1,0," in ours
    assert b"\nAna;1;" in teacher.ask("host/1/marks-semicolons.csv").data


def test_a_double_tap_joins_once_and_a_shared_name_is_numbered(lan):
    _, page, code = lan.open_class()
    lan.student(code, "Sam")
    second = lan.student(code.lower(), "sam")
    assert second.join(code, "sam").status == 303
    page.shows(BOARD, "sam 2")
    assert lan.call(lambda site: [one.name for one in site.classes.members(1)]) == ["Sam", "sam 2"]


def test_renaming_removing_and_readmitting(lan):
    teacher, page, code = lan.open_class()
    ana = lan.student(code, "Anna")
    tab = ana.open("lessons/1")
    answer(tab, "01-unseen", "48")
    id = member(page, "Anna")
    page.act(BOARD, "pick", id)
    page.act(BOARD, "rename", fields={"name": "Ana"})
    assert downloaded_progress(ana).name == "Ana"

    page.act(BOARD, "pick", id)
    page.act(BOARD, "remove", id)
    assert tab.goes() == "join"
    assert "been removed" in ana.join(code, "Ana").text
    assert teacher.ask("host/1/marks.csv").status == 404
    page.until(lambda: page[BOARD].offers("readmit"))
    page.act(BOARD, "readmit", id)
    assert "✓ solved" in ana.open("lessons/1")["01-unseen"].html


def test_a_students_own_code_brings_their_work_to_another_device_once(lan):
    _, page, code = lan.open_class()
    answer(lan.student(code, "Ana").open("lessons/1"), "01-unseen", "48")
    page.act(BOARD, "pick", id := member(page, "Ana"))
    page.act(BOARD, "return_code", id)
    [own] = re.findall(r'class="return">(.*?)<', page[BOARD].html)
    assert downloaded_progress(lan.student(own, "")).work("01-unseen").solved
    assert lan.person().join(own, "").status == 400


def test_a_shared_computer_keeps_students_and_classes_apart(lan):
    (*_, first), (*_, second) = lan.open_class(), lan.open_class()
    computer = lan.student(first, "Ana")
    answer(computer.open("lessons/1"), "01-unseen", "48")
    computer.join(second, "Ana")
    assert downloaded_progress(computer).work("01-unseen").solved
    computer.join(first, "Ben")
    assert downloaded_progress(computer) == Progress("Ben")
    computer.ask("leave", {})
    computer.join(first, "Cy")
    names = lan.call(lambda site: [[one.name for one in site.classes.members(id)] for id in (1, 2)])
    assert names == [["Ana", "Ben", "Cy"], ["Ana"]]


def test_a_locked_full_or_closed_class_says_so(lan, monkeypatch):
    _, page, code = lan.open_class()
    ana = lan.student(code, "Ana")
    page.act(CONTROLS, "switch", "is_locked on")
    assert "nobody new" in lan.person().join(code, "Ben").text
    page.act(CONTROLS, "switch", "is_locked off")
    monkeypatch.setattr(limits, "PEOPLE_IN_A_CLASS", 1)
    assert "is full" in lan.person().join(code, "Ben").text
    page.act(RECORDS, "new_code")
    assert "Nothing here has the code" in lan.person().join(code, "Ben").text
    tab = ana.open("play")
    page.act(RECORDS, "switch", "is_open off")
    assert tab.goes() == "join" and "is closed" in ana.ask("join").text


def test_deleting_a_class_leaves_nothing_of_it_on_the_disk(lan):
    _, page, code = lan.open_class()
    student, (*_, other_code) = lan.student(code, "Zebedee"), lan.open_class()
    lan.student(other_code, "Yolanda")
    answer(tab := student.open("lessons/1"), "01-unseen", "987654")

    def stored():
        return b"".join(path.read_bytes() for path in lan.folder.iterdir())

    assert b"Zebedee" in stored() and b"987654" in stored()
    page.act(RECORDS, "delete")
    assert b"Zebedee" in stored(), "It must ask first."
    page.act(RECORDS, "ask_to_delete", "yes")
    page.act(RECORDS, "delete")
    assert (page.goes(), tab.goes()) == ("host", "")
    assert b"Zebedee" not in stored() and b"987654" not in stored() and b"Yolanda" in stored()
    assert student.ask("lessons/1").headers["Location"] == "/join"


def test_a_second_sam_is_told_and_adds_an_initial(lan):
    _, page, code = lan.open_class()
    page.act(CONTROLS, "send")
    page.shows(CONTROLS, "Sent to lesson 1")
    first, _ = lan.student(code, "Sam"), lan.student(code, "Sam J")
    assert first.ask("name").status == 303
    tab = lan.student(code, "Sam").open("name")
    assert "Sam 2" in tab["name"].html
    page.act(CONTROLS, "send")
    for initial, problem in [(" ", "first letter"), ("j", "taken too"), ("x" * 99, "at most")]:
        tab.act("name", "rename", fields={"initial": initial})
        assert problem in tab["name"].notice
    tab.act("name", "rename", fields={"initial": "O"})
    assert tab.goes() == "lessons/1"
    page.shows(BOARD, "Sam O")
