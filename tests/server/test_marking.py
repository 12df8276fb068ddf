"""The host's pages for marking."""

from pathlib import Path

from brook_logic.server import limits
from tests.marking.handing_in import OUT_OF, gradebook, handed_in, out_of_ten, zipped
from tests.server.doing import answer
from tests.server.test_quizzes import scores, start


def test_uploads_give_what_the_command_gives(lan, brook):
    teacher, _, code = lan.open_class()
    page, data = teacher.open("host/marks"), zipped(handed_in("canvas"))
    assert teacher.ask("host/marks/commas").status == 404
    page.act("marking", "hand_ins", "in.zip", data=data)
    Path("in.zip").write_bytes(data)
    brook("mark", "in.zip")
    assert teacher.ask("host/marks/commas").data == Path("marks.csv").read_bytes()

    page.act("marking", "gradebook", "Notes für 3.csv", data=gradebook("canvas").encode("utf-16"))
    assert "Choose the column" in page["marking"].html
    page.act("marking", "column", "Lesson 1 (71)")
    assert "Young, Kit" in page["marking"].html
    for action, name, content, problem in [
        ("hand_ins", "<b>.zip", data[:-50], "&lt;b&gt;.zip is damaged"),
        ("hand_ins", "big.zip", bytes(limits.HAND_INS_BYTES + 1), "over 16 MB"),
        ("gradebook", "in.zip", data, "not a CSV file"),
        ("assignment", "week.toml", b"[[", "week.toml"),
    ]:
        page.act("marking", action, name, data=content)
        assert problem in page["marking"].html
        assert teacher.ask("host/marks/filled").data == gradebook("canvas", out_of_ten).encode("utf-16")

    page.act("marking", "assignment", "a.toml", data=b'format=1\nid="a"\n[[task]]\nexercise="01-unseen"')
    assert "scaled from 1 to 10.00" in page["marking"].html
    student = lan.student(code, "Ana")
    assert {student.ask(f"host/{path}").status for path in ("marks", "marks/filled", "1/gradebook")} == {303}
    page.act("marking", "forget")
    assert teacher.ask("host/marks/filled").status == 404


def test_a_live_class_fills_a_gradebook_until_it_is_deleted(lan):
    teacher, controls, code = lan.open_class()
    ana = lan.student(code, "Ana Lopez").open("lessons/1")
    answer(ana, "01-unseen", "47")
    answer(lan.student(code, "Sam").open("lessons/1"), "01-unseen", "48")
    lan.student(code, "Ben Okafor")
    page = teacher.open("host/1/gradebook")
    page.act("marking-1", "gradebook", "sheet.csv", data=gradebook("moodle").encode())
    assert "Sam Ortiz</bdi> (ID 102)" in page["marking-1"].html

    def has(mark):
        expected = gradebook("moodle", lambda id: mark if id == 103 else "")
        return teacher.ask("host/1/gradebook/filled").text == expected

    assert has("0")
    answer(ana, "01-unseen", "48")
    page.act("marking-1", "again")
    assert has(f"{round(10 / OUT_OF, 2):g}")

    start(controls, 'format=1\nid="q"\ntitle="Q"\n[[task]]\ngenerate="candidates"\ncount=2')

    def answer_one(site):
        member = next(one for one in site.classes.members(1) if one.name == "Ana Lopez")
        paper = site.quizzes.of(1)[0].paper(member.id)
        task = paper.sitting.tasks[0]
        right = task.exercise.stored(task.exercise.right_answer)
        paper.update_work(task.id, lambda work: work.with_attempt(right, None))

    lan.call(answer_one)
    page.act("marking-1", "again")
    assert has("5")
    page.act("marking-1", "lesson", "1")
    assert not has("5")
    page.act("marking-1", "quiz", "1")
    assert has("5")
    in_sheet = scores(teacher, "host/1/marks.csv", "Quiz 1: Q (out of 2)")
    assert in_sheet == {"Ana Lopez": "1", "Ben Okafor": "", "Sam": ""}

    controls.act("records-1", "ask_to_delete", "yes")
    controls.act("records-1", "delete")
    assert teacher.ask("host/1/gradebook/filled").status == 404


def test_the_teacher_says_who_each_first_name_is(lan):
    teacher, _, code = lan.open_class()
    for name, given in [("Priya", "48"), ("Sam", "47"), ("Sam", "48"), ("Tom", "48"), ("Ace", "48")]:
        answer(lan.student(code, name).open("lessons/1"), "01-unseen", given)
    names = ["Priya Patel", "Sam Jones", "Sam Okafor", "Tom Lee", "Kit Young", "Lu Tan"]
    page = teacher.open("host/1/gradebook")
    sheet = "Name,Quiz 1,Lesson 1\n" + "".join(f"{name},,\n" for name in names)
    page.act("marking-1", "gradebook", "list.csv", data=sheet.encode())

    def marks():
        return [row.split(",")[2] for row in teacher.ask("host/1/gradebook/filled").text.splitlines()[1:]]

    assert marks() == [""] * 6
    assert page["marking-1"].html.count("Priya Patel") == 1
    assert "forgot-" not in page["marking-1"].html
    page.act("marking-1", "match_all")
    assert marks() == ["1", "", "", "1", "", ""]
    page.act("marking-1", "match", "3:Sam")
    assert "3:Sam 2" not in page["marking-1"].html
    page.act("marking-1", "match", "2:Sam 2")
    page.act("marking-1", "look_for", "Ace")
    page.act("marking-1", "match", "5:Ace")
    assert marks() == ["1", "1", "0", "1", "1", ""]
    page.act("marking-1", "match", ":Tom")
    assert marks() == ["1", "1", "0", "", "1", ""]
