"""From an assignment's file to its tasks. docs/assignments.md describes the format. Nothing is evaluated."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from brook_logic._support.wording import listing
from brook_logic.errors import BrookError
from brook_logic.notes.files import decode
from brook_logic.notes.problems import NotesError, printable, quoted
from brook_logic.teach import catalog
from brook_logic.teach.assignments.asking import TITLES
from brook_logic.teach.assignments.assignment import Assignment, Task
from brook_logic.teach.assignments.generating import generated
from brook_logic.teach.assignments.own_tasks import about_a_table, kind_in, plain_question
from brook_logic.teach.assignments.toml_file import Section, Slip, read_sections, suggestion
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.exercises.picks import Prediction
from brook_logic.teach.puzzles.grades import GRADES
from brook_logic.teach.puzzles.worksheets import LONGEST_TITLE

FORMAT = 1
LARGEST_FILE = 50_000
MOST_TASKS = 30
MOST_TRIES = 9
EXAMPLES = {
    name: Path(__file__).parent / "examples" / f"{name}.toml"
    for name in ("lesson-1", "logic", "information", "other-minds")
}
"""A worked example for the first lesson, and one for each strand of the course."""

_SORTS = ("exercise", "generate", "ask", "question")
_TOP = ("format", "id", "title", "tries", "task")
_TO_BEGIN = "For a file to start from, run: brook worksheet --example logic"


class AssignmentError(BrookError, ValueError):
    """A file that is no assignment. The message has a line for each task that has a mistake."""

    def __init__(self, name: str, *slips: Slip) -> None:
        places = (f"{printable(name)}, line {slip.line}" if slip.line else printable(name) for slip in slips)
        super().__init__("\n".join(f"{place}: {slip}" for place, slip in zip(places, slips, strict=True)))


def open_assignment(path: Path) -> Assignment:
    try:
        with path.open("rb") as file:
            return read_assignment(file.read(LARGEST_FILE + 1), str(path))
    except OSError as error:
        slip = Slip(0, f"It cannot be opened ({error.strerror}). Check its name and its folder.")
        raise AssignmentError(str(path), slip) from None


def read_assignment(source: str | bytes, name: str = "The assignment") -> Assignment:
    text = text_of(source, name)
    try:
        top, sections = read_sections(text)
        id, title, tries = _heading(top)
    except Slip as slip:
        raise AssignmentError(name, slip) from None
    tasks: list[Task] = []
    slips = [] if sections else [Slip(0, f"It has no task. Begin each with a line [[task]]. {_TO_BEGIN}")]
    for place, section in enumerate(sections):
        try:
            for task in _tasks(section):
                if task.is_of_the_course and any(task.key == other.key for other in tasks):
                    raise section.slip("exercise", f'"{task.key}" is set twice. Take one out.')
                tasks.append(task)
        except Slip as slip:
            slips.append(slip)
        if max(len(tasks), place + 1) > MOST_TASKS:
            slips.append(section.slip("", f"This makes over {MOST_TASKS} tasks. Split the file in two."))
            break
    if slips:
        raise AssignmentError(name, *slips)
    return Assignment(id, title, tries, tuple(_numbered(tasks)), top.values)


def text_of(source: str | bytes, name: str) -> str:
    """Whatever its encoding and its line ends. Copying from a web page adds hard spaces, or a code fence."""
    _check_size(source, name)
    try:
        text = decode(source) if isinstance(source, bytes) else source.encode(errors="replace").decode()
    except NotesError:
        raise AssignmentError(name, Slip(0, "It is not a text file. Save it as plain text.")) from None
    # A document is larger once it is unpacked.
    _check_size(text, name)
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").removeprefix("\ufeff")
    fenced = re.fullmatch(r"(\s*)```\w*(\n.*)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def _check_size(source: str | bytes, name: str) -> None:
    if len(source) > LARGEST_FILE:
        limit = f"It is over {LARGEST_FILE // 1000} kB, the limit for an assignment. Is it the right file?"
        raise AssignmentError(name, Slip(0, limit))


def _heading(top: Section) -> tuple[str, str, int]:
    if "format" not in top.values:
        raise Slip(0, f"It does not say its format. Begin it with the line: format = {FORMAT}\n{_TO_BEGIN}")
    if (version := top.get("format", int, str(FORMAT))) != FORMAT:
        fix = "Upgrade brook-logic to open a later one" if version > FORMAT else "Write that"
        raise top.slip("format", f"This release reads format = {FORMAT}. {fix}.")
    for key in top.values.keys() & _SORTS:
        raise top.slip(key, f'"{key}" belongs to a task. Put a line [[task]] above it.')
    top.allow(_TOP)
    id = top.text("id", '"week-3"', longest=40)
    if not re.fullmatch(r"\w[\w-]*", id):
        raise top.slip("id", f'{quoted(id)} cannot be an id. Use letters, digits and dashes, as in "week-3".')
    return id, top.text("title", '"Week 3"', id, LONGEST_TITLE), top.whole("tries", MOST_TRIES, 2)


def _tasks(section: Section) -> Iterator[Task]:
    for key in section.values.keys() & {"format", "id", "tries"}:
        raise section.slip(key, f'"{key}" is for the whole assignment. Move it above the first [[task]].')
    match [key for key in section.values if key in _SORTS]:
        case ["exercise"]:
            yield from _of_the_course(section)
        case ["generate"]:
            yield from _generated(section)
        case ["ask"]:
            yield _fixed(about_a_table(section), "own")
        case ["question"]:
            sealed = section.get("sealed", bool, "true", False)
            yield _fixed(plain_question(section), "own")._replace(is_sealed=sealed)
        case []:
            first = next(iter(section.values), "")
            raise section.slip(first, f"This task does not say what it is. {suggestion(first, _SORTS)}")
        case several:
            both = listing(f'"{key}"' for key in several)
            raise section.slip(several[1], f"{both} are in one task. Put a line [[task]] between them.")


def _fixed(exercise: TextExercise, kind: str) -> Task:
    return Task(kind, kind, exercise.title, lambda _: exercise)


def _of_the_course(section: Section) -> Iterator[Task]:
    section.allow(["exercise"])
    written = section.values["exercise"]
    for id in written if written and isinstance(written, list) else [written]:
        try:
            exercise = catalog.find(_id_of(str(id)[:60]))
        except catalog.UnknownExerciseError as error:
            raise section.slip("exercise", printable(str(error))) from None
        if isinstance(exercise, Prediction) or not isinstance(exercise, TextExercise):
            what = "a prediction" if isinstance(exercise, Prediction) else "a function, which is never run"
            raise section.slip("exercise", f'"{id}" is {what}, so it can earn no mark. Take it out.')
        yield _fixed(exercise, exercise.id)._replace(is_of_the_course=True)


def _id_of(written: str) -> str:
    """A lesson shows an exercise's number and not its id, so a teacher who writes that is told the id."""
    if number := re.fullmatch(r"([0-9]{1,2})\.([0-9]{1,2})", written):
        exercises = catalog.lesson(int(number[1])).exercises
        ids = (f'{number[1]}.{place} is "{one.id}"' for place, one in enumerate(exercises, 1))
        raise catalog.UnknownExerciseError(f"Numbers can change, so write the id: {listing(ids)}.")
    return written


def _generated(section: Section) -> Iterator[Task]:
    kind = kind_in(section, "generate")
    section.allow(["generate", "count", *(["grade"] if kind == "puzzle" else [])])
    grade = section.whole("grade", len(GRADES)) if kind == "puzzle" else 1
    task = Task(kind, kind, TITLES[kind], partial(generated, kind, grade=grade))
    if kind == "puzzle":
        task = task._replace(key=f"puzzle{grade}", kind=f"puzzle, grade {grade}")
    yield from [task] * section.whole("count", MOST_TASKS, 1)


def _numbered(tasks: list[Task]) -> Iterator[Task]:
    seen: Counter[str] = Counter()
    for task in tasks:
        seen[task.key] += 1
        yield task if task.is_of_the_course else task._replace(key=f"{task.key}-{seen[task.key]}")
