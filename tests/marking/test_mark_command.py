"""`brook mark`, on progress files that are built here as docs/progress.md describes them."""

import csv
import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest

from brook_logic.teach import catalog
from brook_logic.teach.assignments.reading import open_assignment
from brook_logic.teach.assignments.sitting import homework_of, with_variant
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.progress.format import encode
from brook_logic.teach.progress.work import Progress, Work
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.teach.puzzles.record import record_id

_SECONDS = count()
UNSEEN, KNOWS = "Exercise 1.2 (01-unseen)", "Exercise 1.5 (01-knows)"
SOLUTION = object()


def work(*answers, hints=0, mistake=None):
    """Answers in turn, and SOLUTION where it was opened. The file calls each right, or else `mistake`."""
    times = [
        (datetime(2026, 9, 1, tzinfo=UTC) + timedelta(seconds=next(_SECONDS))).isoformat() for _ in answers
    ]
    timed = list(zip(times, answers, strict=True))
    return {
        "attempts": [{"at": at, "answer": a, "mistake": mistake} for at, a in timed if a is not SOLUTION],
        "hints": hints,
        "solution_at": next((at for at, answer in timed if answer is SOLUTION), None),
    }


def hand_in(file, name, exercises):
    path = Path("class", file)
    path.parent.mkdir(parents=True, exist_ok=True)
    document = {"kind": "brook-progress", "format": 1, "name": name, "exercises": exercises}
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def rows(name="marks.csv", delimiter=","):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


@pytest.mark.parametrize(
    ("answers", "result", "right", "first_time", "after_solution"),
    [
        (["48"], "right", 1, 1, 0),
        (["52", "52 - 4"], "right", 1, 0, 0),
        (["48", SOLUTION, "52"], "right", 1, 1, 0),
        (["52", SOLUTION, "48"], "after solution", 0, 0, 1),
        ([SOLUTION, "48"], "after solution", 0, 0, 1),
        (["52", SOLUTION], "saw solution", 0, 0, 0),
        (["52"], "wrong", 0, 0, 0),
        (["9**9**9", "", "4" * 5000], "wrong", 0, 0, 0),
        ([], "", 0, 0, 0),
    ],
)
def test_answers_are_marked_afresh(brook, answers, result, right, first_time, after_solution):
    hand_in("a.json", "Ana", {"01-unseen": work(*answers, hints=2)})
    assert brook("mark", "class").code == 0
    [row] = rows()
    assert (row[UNSEEN], row["hints"]) == (result, "2")
    assert [int(row[c]) for c in ("right", "right first time", "after solution")] == [
        right,
        first_time,
        after_solution,
    ]
    assert ("calls a wrong answer right" in row["notes"]) == bool(set(answers) - {"48", SOLUTION})


def test_a_right_answer_counts_whatever_the_file_calls_it(brook):
    hand_in("a.json", "Ana", {"01-unseen": work("48", mistake="other")})
    brook("mark", "class")
    assert rows()[0]["right"] == "1"


def test_every_solution_of_the_course_earns_its_mark(brook):
    steps = [step for lesson in catalog.all_lessons() for step in lesson.steps]
    given = {s.id: work(s.stored(s.right_answer) if isinstance(s, TextExercise) else "pass") for s in steps}
    hand_in("a.json", "Ana", given)
    brook("mark", "class")
    [row] = rows()
    assert (row["right"], row["self-checked"], row["notes"]) == (row["out of"], row["functions"], "")
    marks = sum(int(row[column]) for column in ("right", "optional right", "self-checked"))
    assert marks == sum(len(lesson.exercises) for lesson in catalog.all_lessons())


def test_functions_are_self_checked_and_nothing_is_run(brook):
    code = "open('ran', 'w')"
    hand_in("a.json", "Ana", {"01-knows": work(code), "01-unseen": work(code)})
    hand_in("b.json", "Ben", {"01-knows": work(code, mistake="made up")})
    hand_in("c.json", "Cy", {"01-knows": work(SOLUTION, code)})
    hand_in("d.json", "Dee", {"01-knows": work(code, mistake="crashed")})
    out = brook("mark", "class").out
    assert "made up" not in out
    assert "1 student  In 1.5, they were told" in out
    found = [(row[KNOWS], row["self-checked"], row["right"], row["optional right"]) for row in rows()]
    assert found == [
        ("self-checked", "1", "0", "0"),
        ("wrong", "0", "0", "0"),
        ("after solution", "0", "0", "0"),
        ("wrong", "0", "0", "0"),
    ]
    assert not Path("ran").exists()


def test_a_later_download_is_combined_and_a_namesake_is_not(brook):
    early = {"01-unseen": work("52", mistake="other")}
    hand_in("progress (1).json", "Ana", early)
    hand_in("progress.json", " ana", {**early, "01-knows": work("pass")})
    hand_in("progress (2).json", "Ana", {"01-unseen": work("48")})
    out = brook("mark", "class").out
    twice, other = rows()
    assert (twice["files"], twice["attempts"], twice[UNSEEN]) == (
        "progress (1).json | progress.json",
        "2",
        "wrong",
    )
    assert (other["files"], other[UNSEEN]) == ("progress (2).json", "right")
    assert "Combined from 2 files" in twice["notes"]
    assert all("One of 2 rows with this name" in text for text in (twice["notes"], other["notes"], out))

    brook("mark", "class", "--trust-names")
    [row] = rows("marks-2.csv")
    assert (row[UNSEEN], row["notes"]) == ("right", "Combined from 3 files under this name.")


def test_going_back_to_an_earlier_file_does_not_hide_the_solution(brook):
    looked = work("52", SOLUTION)
    hand_in("a.json", "Ana", {"01-unseen": looked})
    again = {**looked, "attempts": looked["attempts"] + work("48")["attempts"], "solution_at": None}
    hand_in("late/a.json", "Ana", {"01-unseen": again})
    brook("mark", "class")
    [row] = rows()
    assert row[UNSEEN] == "after solution"
    assert "different folders" in row["notes"]


def test_a_copy_under_another_name_and_nameless_files_keep_their_rows(brook):
    shared = {"01-unseen": work("48")}
    hand_in("a.json", "Ana", shared)
    hand_in("b.json", "Ben", shared)
    hand_in("Cy_123/brook-progress.json", "", {"01-unseen": work("48")})
    hand_in("Dee_456/brook-progress.json", " ", {"01-unseen": work("48")})
    brook("mark", "class", "--trust-names")
    ana, ben, *nameless = rows()
    assert "same progress file as Ben" in ana["notes"]
    assert "same progress file as Ana" in ben["notes"]
    assert [(row["name"], row["files"][:3]) for row in nameless] == [
        ("No name given", "Cy_"),
        ("No name given", "Dee"),
    ]


def test_damaged_files_are_named_and_the_rest_are_marked(brook):
    good = hand_in("renamed by mail.txt", "Ana", {"01-unseen": work("48"), "77-new": work("1")}).read_bytes()
    damaged = {
        "cut.json": good[:60],
        "empty.JSON": b"",
        "binary.json": bytes(range(256)),
        "list.json": b"[1]",
        "later.json": good.replace(b'"format": 1', b'"format": 99'),
        "huge.json": good + b" " * 6_000_000,
        "work.zip": b"PK",
    }
    for name, content in {**damaged, "lesson.ipynb": b"{}", "._a.json": b"x"}.items():
        Path("class", name).write_bytes(content)
    hand_in(".ipynb_checkpoints/a-checkpoint.json", "Old", {})
    result = brook("mark", "class")
    assert result.code == 0
    assert all(f"Not marked: {name}: It" in result.err for name in damaged)
    assert "1 other file: lesson.ipynb" in result.err
    assert "7 files could not be read" in result.out
    [row] = rows()
    assert (row["name"], row["right"]) == ("Ana", "1")
    assert "77-new" in row["notes"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", "3/5", "May 5", "TRUE"]
        ),
        *((name, name) for name in ["Zoë O'Neil", "李明", 'Al, "Jr"', "May", "Marta 2", "ID", "می\u200cنا"]),
        ("\t\r\n=1+1", "'=1+1"),
        ("x;=1+1", "x;'=1+1"),
        ("Two\nlines\x1b[2J", "Two lines [2J"),
    ],
)
def test_a_name_stays_text(brook, name, cell):
    hand_in("=2+2.json", name, {"01-unseen": work("52")})
    assert "\x1b" not in brook("mark", "class").out
    assert [(row["name"], row["files"]) for row in rows()] == [(cell, "'=2+2.json")]


def test_the_csv_suits_a_spreadsheet(brook):
    hand_in("a.json", "Zoë", {"01-unseen": work("48")})
    brook("mark", "class")
    brook("mark", "class", "--semicolons")
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,right,out of,")
    assert rows() == rows("marks-2.csv", ";")
    assert all(cell.isdigit() or not cell or cell[0].isalpha() for cell in rows()[0].values())
    assert brook("mark", "class", "--out", "marks.csv").code == 2


def test_300_students_and_their_commonest_mistake(brook):
    rng, expected = Random(0), {}
    for number in range(300):
        answers = rng.choice([["48"], ["52", "48"], ["52", "17", "52"], ["17"]])
        expected[f"Student {number}"] = answers
        exercises = {"01-unseen": work(*answers, mistake="other")}
        for file in ["progress.json", "progress (1).json"][: 1 + (number % 10 == 0)]:
            hand_in(f"s{number}/{file}", f"Student {number}", exercises)
    out = brook("mark", "class").out
    assert {row["name"]: row["right"] for row in rows()} == {
        n: str(int("48" in a)) for n, a in expected.items()
    }
    first = Counter(answers[0] for answers in expected.values())
    assert "300 students from 330 files, lesson 1." in out
    assert f"{first['52']} students  In 1.2" in out
    assert f"{300 - first['48']} of 300  1.2" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "does not exist"),
        (["class/a.json"], "is not a folder"),
        (["class.zip"], "damaged or cut short"),
        (["empty"], "no progress file"),
        (["class", "--lesson", "42"], "no lesson 42"),
        (["class", "--column", "Quiz"], "Add --gradebook"),
        (["class", "--gradebook", "nowhere.csv"], "cannot be opened"),
        (["class", "--lesson", "1", "--assignment", "week.toml"], "not both"),
        (["class", "--out", "marks.xlsx"], "writes .csv"),
    ],
)
def test_what_cannot_be_marked_is_refused(brook, arguments, cause):
    hand_in("a.json", "Ana", {})
    Path("empty").mkdir()
    Path("class.zip").write_bytes(b"PK")
    result = brook("mark", *arguments)
    assert result.code == 2
    assert cause in result.err
    assert not list(Path().glob("marks*"))


def test_predictions_are_counted_by_each_students_first_choice(brook):
    prediction = catalog.lesson(1).predictions[0]
    right, wrong = prediction.answer, next(key for key in prediction.options if key != prediction.answer)
    for number, answers in enumerate([[right], [wrong, right], [wrong], ["no such option"]]):
        hand_in(f"{number}.json", f"Student {number}", {prediction.id: work(*answers)})
    out = " ".join(brook("mark", "class").out.split())
    assert f'1 of 3 Lesson 1: {prediction.title} 2 chose "{prediction.options[wrong]}" 1 chose' in out


def test_a_lesson_that_few_began_is_pointed_out_before_it_lowers_every_mark(brook):
    for name in ("Ana", "Ben", "Cy"):
        hand_in(
            f"{name}.json", name, {"01-unseen": work("48")} | ({"02-or": work("1")} if name == "Cy" else {})
        )
    Path("list.csv").write_text("Name\nAna\nBen\nCy\n")
    assert "only 1 of 3 began it" in brook("mark", "class", "--gradebook", "list.csv").out
    assert "began it" not in brook("mark", "class", "--gradebook", "list.csv", "--lesson", "1").out


def test_homework_is_marked_by_its_assignment(brook):
    tasks = '[[task]]\nexercise = "01-unseen"\n[[task]]\ngenerate = "candidates"\ncount = 3\n'
    Path("week.toml").write_text(f'format = 1\nid = "week"\ntries = 1\n{tasks}')
    assignment = open_assignment(Path("week.toml"))
    begun = with_variant(assignment, Progress("Ana"))
    done = begun
    for place, task in enumerate(homework_of(assignment, begun).tasks):
        late = Work().with_attempt("99", "other") if place == 3 else Work()
        done = done.with_work(
            task.id, late.with_attempt(task.exercise.stored(task.exercise.right_answer), None)
        )
    hand_in("c.json", "Cy", {"01-unseen": work("48")})
    Path("class/a.json").write_bytes(encode(done))
    Path("class/b.json").write_bytes(encode(replace(begun, name="Ben")))

    assert '2 students began the homework "week"' in brook("mark", "class", "-o", "lessons").out
    assert "no such exercise" not in Path("lessons.csv").read_text(encoding="utf-8")
    brook("mark", "class", "--assignment", "week.toml")
    ana, ben, cy = rows()
    assert [(row["right"], row["out of"]) for row in (ana, ben, cy)] == [("3", "4"), ("0", "4"), ("1", "4")]
    assert [ana[label] for label in assignment.labels] == ["right", "right", "right", "wrong"]
    assert "same set of tasks as Ana" in ben["notes"] and "Has not begun" in cy["notes"]
    Path("list.csv").write_text("Name,Week /10\nAna,\nCy,\n")
    brook("mark", "class", "--assignment", "week.toml", "--gradebook", "list.csv")
    assert Path("list-marked.csv").read_text() == "Name,Week /10\nAna,7.5\nCy,2.5\n"


def test_solved_puzzles_get_a_column_after_the_released_ones(brook):
    puzzle = Puzzle.generate(1, seed=0)
    hand_in("a.json", "Ana", {record_id(puzzle): work(str(puzzle.solution))})
    hand_in("b.json", "Ben", {record_id(puzzle): work(SOLUTION, str(puzzle.solution))})
    brook("mark", "class")
    assert list(rows()[0])[-2:] == ["files", "puzzles of grade 1"]
    assert [(row["puzzles of grade 1"], row["notes"]) for row in rows()] == [("1", ""), ("0", "")]
