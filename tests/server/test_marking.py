"""The host's pages for marking."""

from pathlib import Path

from brook_logic.server import limits
from tests.marking.handing_in import OUT_OF, gradebook, handed_in, out_of_ten, zipped
from tests.server.doing import answer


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
    assert "It may be Sam Lee (ID 101) or Sam Ortiz (ID 102)" in page["marking-1"].html

    def has(mark):
        expected = gradebook("moodle", lambda id: {103: mark, 104: "0"}.get(id, ""))
        return teacher.ask("host/1/gradebook/filled").text == expected

    assert has("0")
    answer(ana, "01-unseen", "48")
    page.act("marking-1", "again")
    assert has(f"{round(10 / OUT_OF, 2):g}")
    controls.act("records-1", "ask_to_delete", "yes")
    controls.act("records-1", "delete")
    assert teacher.ask("host/1/gradebook/filled").status == 404
