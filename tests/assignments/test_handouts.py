"""Paper and homework, from `brook worksheet` to the marks."""

import json
import re
from pathlib import Path

import nbformat
import pytest

from brook_logic.screens.exercise.sitting import HomeworkScreen
from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.teach import catalog
from brook_logic.teach.assignments.handouts import print_quiz, students_copy
from brook_logic.teach.assignments.reading import read_assignment
from brook_logic.teach.assignments.sitting import homework_ids, homework_of, with_variant
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.progress.format import decode, encode, read_progress
from brook_logic.teach.progress.store import MemoryStore
from brook_logic.teach.progress.work import Progress, Work
from brook_logic.teach.puzzles import Puzzle
from brook_logic.teach.puzzles.record import record_id, solved_by_grade

HANDED_IN = Path(__file__).parent / "samples" / "homework-1.json"


def hand_in(screen, place, text):
    screen.act("turn", str(place))
    screen.pad.enter(text)
    screen.act("check")


def right_answers(assignment, store):
    exercises = [task.exercise for task in homework_of(assignment, store.load()).tasks]
    return [exercise.stored(exercise.right_answer) for exercise in exercises]


def begun(assignment):
    screen = HomeworkScreen(assignment, MemoryStore())
    screen.act("begin")
    return screen


def test_from_an_example_to_paper_and_to_a_notebook_that_runs(brook):
    assert brook("worksheet", "--example", "logic").code == 0
    assert "4 variants of 10 tasks" in brook("worksheet", "--assignment", "logic.toml").out
    assert Path("logic-key.html").exists()
    assert brook("worksheet", "--assignment", "logic.toml", "--homework").code == 0
    notebook = nbformat.read("logic.ipynb", 4)
    nbformat.validate(notebook)
    names = {}
    exec(notebook.cells[1].source.replace("course.homework", "shown = course.homework"), names)
    assert "10 tasks" in names["shown"].html
    assert "10 tasks" in names["course"].homework("logic.toml").html


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--example bits", "logic, information or other-minds"),
        ("--homework", "Add --assignment"),
        ("--assignment none.toml", "none.toml: It cannot be opened"),
        ("--assignment . ", "It cannot be opened"),
        ("--assignment a.toml --grades 2", "--grades does not go with --assignment"),
    ],
)
def test_options_that_cannot_work(brook, arguments, words):
    done = brook("worksheet", *arguments.split())
    assert (done.code, words in done.err) == (2, True)


def test_a_sheet_has_no_code_and_no_answer_and_the_key_has_them_all(sample):
    sheet, key = print_quiz(sample, 2, seed="tuesday")
    assert (sheet, key) == print_quiz(sample, 2, seed="tuesday")
    assert sheet != print_quiz(sample, 2).sheet
    assert not re.search(
        r"deal code|\w{4}-\w{4}-\w{4}|tuesday|leaves|52\.18|365", sheet.partition("<body>")[2]
    )
    assert "<b>Spades" not in sheet and "<of>" not in sheet + key
    a, b = sheet.split('<section class="page">')[1:]
    assert re.findall('<ol class="heard">.*', a) != re.findall('<ol class="heard">.*', b)
    for name in "AB":
        bits = sample.exercise(sample.tasks[7], f"paper tuesday {name}")
        assert f"{name}8. Bits: {bits.solution}" in key
        assert (a if name == "A" else b).count(bits.view.answers[-1].question.sentence.replace("'", "&#39;"))


@pytest.mark.slow
@pytest.mark.parametrize("lesson", catalog.lesson_numbers())
def test_every_exercise_that_earns_a_mark_can_be_printed_and_done(lesson):
    ids = [one.id for one in catalog.lesson(lesson).exercises if isinstance(one, TextExercise)]
    assignment = read_assignment(f'format = 1\nid = "all"\n[[task]]\nexercise = {json.dumps(ids)}')
    assert print_quiz(assignment, 1).sheet.count("<article") == len(ids)
    screen = begun(assignment)
    for place, text in enumerate(right_answers(assignment, screen.store)):
        hand_in(screen, place, text)
    assert f"{len(ids)} of {len(ids)} right" in screen.html
    assert all(catalog.find(id).solved_by(screen.store.load().work(id)) for id in ids)


def test_neighbors_on_paper_have_different_answers():
    counting = read_assignment('format = 1\nid = "a"\n[[task]]\ngenerate = "candidates"')
    answers = re.findall(r"Count the candidates: (\d+)", print_quiz(counting, 20, "1").key)
    assert [len(set(answers[at : at + 4])) for at in range(17)] == [4] * 17


def test_the_students_copy_lacks_the_teachers_answers_and_earns_full_marks_all_the_same(sample):
    copy = students_copy(sample)
    assert not re.search(r'52\.18|365|answer = "Hearts"|answer = \[2, 11\]', copy)
    screen = begun(read_assignment(copy))
    for place, text in enumerate(right_answers(sample, screen.store)):
        hand_in(screen, place, text)
    assert "12 of 12 right" in screen.html and "Your teacher will mark this one" in screen.html
    sitting = homework_of(sample, decode(encode(screen.store.load())))
    assert (sitting.right, sitting.out_of, list(sitting.notes)) == (15, 15, [])


def test_homework_handed_in_with_this_format_keeps_its_marks(sample):
    progress = read_progress(HANDED_IN)
    assert json.loads(HANDED_IN.read_bytes())["format"] == 1
    assert homework_ids(progress) == ["sample"]
    assert homework_of(sample, progress).right == 15
    assert solved_by_grade(progress) == {3: 1}


def test_a_wrong_try_gets_its_mistake_and_the_last_one_the_solution(sample):
    screen = begun(sample)
    exercise = screen.sitting.tasks[2].exercise
    hand_in(screen, 2, str(exercise.mistakes[0].answer))
    assert exercise.mistakes[0].message[:20] in screen.html and "Solution" not in screen.html
    hand_in(screen, 2, "no idea")
    assert "did not cost a try" in screen.html and "Try 2 of 2" in screen.html
    hand_in(screen, 2, "51")
    assert "Solution" in screen.html
    hand_in(screen, 2, exercise.solution)
    assert len(screen.sitting.tasks[2].recorded.attempts) == 2


def test_an_answer_that_is_left_behind_is_flagged(sample):
    screen = begun(sample)
    screen.act("key", "4")
    screen.act("turn", "1")
    assert "Not handed in yet:</b> task 1." in screen.html


def test_only_the_tries_that_the_teachers_file_allows_count(sample):
    store = MemoryStore(with_variant(sample, Progress()))
    tasks, right = homework_of(sample, store.load()).tasks, right_answers(sample, store)

    def marks(place, *texts):
        work = Work()
        for text in texts:
            work = work.with_attempt(text, None)
        return homework_of(sample, store.load().with_work(tasks[place].id, work)).right

    assert [marks(2, "51"), marks(2, "51", right[2]), marks(2, "51", "50", right[2])] == [0, 1, 0]
    assert [marks(13, right[13]), marks(13, "a", right[13])] == [1, 0]
    assert marks(0, "1", "2", "3", right[0]) == 1


def test_a_number_that_is_rounded_too_far_is_no_free_probe(sample):
    task = homework_of(sample, Progress()).tasks[11]
    assert (task.exercise.solution, task.mark("0.3").mistake) == ("1/3", "rounded-too-far")


def test_beginning_again_does_not_give_new_tasks_once_the_files_meet(sample):
    first, second = begun(sample), begun(sample)
    hand_in(first, 2, right_answers(sample, first.store)[2])
    assert first.sitting.variant != second.sitting.variant
    second.store.take_in(first.store.load())
    second.store.announce()
    assert (second.sitting.variant, second.sitting.right) == (first.sitting.variant, 1)
    assert "Began the homework 2 times" in homework_of(sample, second.store.load()).notes[0]


@pytest.mark.parametrize(
    ("steps", "counts"),
    [
        ("right", 1),
        ("hint wrong wrong right proof step", 1),
        ("proof step leave_proof right", 0),
        ("wrong wrong wrong right", 0),
    ],
)
def test_which_puzzles_count(steps, counts):
    store, puzzle = MemoryStore(), Puzzle.generate(3, 1)
    screen, in_sight = PuzzleScreen(puzzle, store=store), iter(puzzle.view.visible.values())
    for step in steps.split():
        if step in ("right", "wrong"):
            screen.act("guess", fields={"guess": str(puzzle.solution if step == "right" else next(in_sight))})
        else:
            screen.act(step, "0" if step == "proof" else "1")
    assert solved_by_grade(decode(encode(store.load())))[3] == counts


def test_a_file_cannot_just_claim_a_puzzle():
    puzzle = Puzzle.generate(2, 1)
    id, solved = record_id(puzzle), Work().with_attempt(str(puzzle.solution), None)
    claimed = Work().with_attempt(str(puzzle.view.visible["Ana"]), None)
    assert not solved_by_grade(
        Progress("", {id: claimed, "puzzle/nonsense": solved, id.replace("-", ""): solved})
    )
