"""A quiz as a student sits it, and the teacher's panel, which sets it and follows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from secrets import token_hex
from typing import Any, NamedTuple

from brook_logic.screens.exercise.sitting import SittingScreen
from brook_logic.screens.screen import Event
from brook_logic.server.classes.screens import ClassScreen, board_names
from brook_logic.server.page import Action, SlowScreen, Visit
from brook_logic.server.quizzes.quiz import Quiz
from brook_logic.teach.assignments.asking import TITLES
from brook_logic.teach.assignments.assignment import Assignment, Task
from brook_logic.teach.assignments.handouts import homework_notebook, print_quiz
from brook_logic.teach.assignments.reading import EXAMPLES, LARGEST_FILE, read_assignment, text_of
from brook_logic.teach.assignments.sitting import SetTask, Sitting
from brook_logic.teach.exercises.exercise import UNEXPLAINED, TextExercise
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.pictures import table_sentences

_PAPER_VARIANTS = 4
_MOST_SLIPS = 5
_NAME = "The assignment"
_NEW_FILE = 'format = 1\nid = "week-{0}"\ntitle = "Week {0}"\ntries = 2'


class QuizScreen(SittingScreen):
    """While it is open, a student learns whether a try was right only if they have another to spend."""

    def __init__(self, quiz: Quiz, member: str) -> None:
        self.paper = quiz.paper(member)
        self.is_open, self.shows_score = quiz.is_open, not quiz.is_open
        super().__init__(quiz.heading, self.paper)

    def catch_up(self) -> None:
        self.sitting = self.paper.sitting

    def entry(self, task: SetTask) -> str:
        return self.paper.entry(task)

    def keep_entry(self, entry: str) -> None:
        self.paper.keep_entry(self.task, entry)

    def shows_marks(self, task: SetTask) -> bool:
        return not (self.is_open and task.is_used_up)

    def shows_slips(self, task: SetTask) -> bool:
        return not self.is_open


class Slip(NamedTuple):
    students: int
    task: int
    words: str


class QuizPanel(ClassScreen, SlowScreen):
    template = "quiz_panel"
    examples, largest_file, inline = EXAMPLES, LARGEST_FILE, staticmethod(inline)
    kinds, table_sentences = TITLES, staticmethod(table_sentences)

    def __init__(self, visit: Visit, id: int) -> None:
        self.text = ""
        """The assignment in the box."""
        self.is_editing = False
        self.loads = 0
        """How often the box has been filled from elsewhere."""
        self.replaced = ""
        """The teacher's own text that an example or an upload took the place of."""
        self.preview: list[tuple[Task, TextExercise]] = []
        """The tasks of the box as one student would get them, once it has been checked."""
        self.confirming = ""
        self._seed = token_hex(6)
        self._picked = 0
        super().__init__(visit, id)

    def draw(self) -> str:
        self.quizzes = self.site.quizzes.of(self.id)
        latest = self.quizzes[-1] if self.quizzes else None
        picked = next((quiz for quiz in self.quizzes if quiz.id == self._picked), latest)
        self.quiz = latest if latest and latest.is_open else picked
        return super().draw()

    @property
    def moment(self) -> object:
        return self.quiz and (self.quiz.id, self.quiz.is_open)

    def rows(self, quiz: Quiz) -> list[tuple[str, Sitting]]:
        names = board_names(self.members, self.group.shows_names)
        return [(name, quiz.sitting(member.id)) for member, name in names]

    def drafts(self, quiz: Quiz) -> int:
        return sum(len(quiz.paper(member.id).drafts) for member in self.members)

    def slips(self, sittings: Sequence[Sitting]) -> Iterator[Slip]:
        """The named mistakes that the most students made."""
        made: Counter[tuple[int, str]] = Counter()
        words = {}
        for sitting in sittings:
            for number, task in enumerate(sitting.tasks, 1):
                named = {m.mistake: m.message for m in task.marks if m.mistake and m.mistake != UNEXPLAINED}
                for label, message in named.items():
                    made[number, label] += 1
                    words[number, label] = message.partition("\n\n")[0]
        for slip, students in made.most_common(_MOST_SLIPS):
            yield Slip(students, slip[0], words[slip])

    async def prepare(self, action: Action) -> None:
        for quiz in self.quizzes:
            if action[:2] == ("show", str(quiz.id)):
                await quiz.mark_ahead()

    # A quiz that has been started.

    def do_show(self, event: Event) -> None:
        self._picked, self.confirming = int(event.value), ""

    def do_confirm(self, event: Event) -> None:
        self.confirming = event.value

    def do_close(self, event: Event) -> None:
        self.confirming = ""
        if self.quiz:
            self.site.quizzes.close(self.quiz)

    def do_delete(self, event: Event) -> None:
        self.confirming = ""
        if self.quiz:
            self.site.quizzes.delete(self.quiz)

    # The next one.

    def do_edit(self, event: Event) -> None:
        self.is_editing, self.text = not self.is_editing, event.fields.get("file", self.text)

    def do_example(self, event: Event) -> None:
        self._replace(event, EXAMPLES[event.value].read_text(encoding="utf-8"))

    def do_upload(self, event: Event) -> None:
        self._replace(event, text_of(event.data, event.value), event.value)

    def do_bring_back(self, event: Event) -> None:
        text, self.replaced = self.replaced, ""
        self._replace(event, text)

    def do_add(self, event: Event) -> None:
        text = event.fields.get("file", self.text).rstrip() or _NEW_FILE.format(len(self.quizzes) + 1)
        grade = "grade = 1\n" if event.value == "puzzle" else ""
        self._show(f'{text}\n\n[[task]]\ngenerate = "{event.value}"\n{grade}')

    def do_check(self, event: Event) -> None:
        self._draw_preview(self._read(event))

    def do_start(self, event: Event) -> None:
        self._read(event)
        self.site.quizzes.start(self.id, self.text)
        self.is_editing, self._picked, self.confirming = False, 0, ""

    def do_download(self, event: Event) -> None:
        assignment = self._read(event)
        if event.value == "file":
            self.download(f"{assignment.id}.toml", self.text)
        elif event.value == "homework":
            self.download(f"{assignment.id}.ipynb", homework_notebook(assignment))
        else:
            sheet, key = print_quiz(assignment, _PAPER_VARIANTS, self._seed)
            ending, page = ("-key", key) if event.value == "key" else ("", sheet)
            self.download(f"{assignment.id}{ending}.html", page)

    def _replace(self, event: Event, text: str, name: str = _NAME) -> None:
        old = event.fields.get("file", self.text)
        as_shipped = [path.read_text(encoding="utf-8").split() for path in EXAMPLES.values()]
        if old.split() not in ([], text.split(), *as_shipped):
            self.replaced = old
        self._show(text, name)

    def _show(self, text: str, name: str = _NAME) -> None:
        """A file with a mistake goes into the box too, to be mended there."""
        self.text, self.loads, self.preview = text, self.loads + 1, []
        self._draw_preview(read_assignment(text, name))

    def _read(self, event: Event) -> Assignment:
        text = text_of(event.fields.get("file", self.text), _NAME)
        if text.split() != self.text.split():
            self.preview = []
        self.text = text
        return read_assignment(text, _NAME)

    def _draw_preview(self, assignment: Assignment) -> None:
        self.preview = [(task, assignment.exercise(task, self._seed)) for task in assignment.tasks]

    def state(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "is_editing": self.is_editing,
            "seed": self._seed,
            "replaced": self.replaced,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.text, self.is_editing, self._seed = state["text"], state["is_editing"], state["seed"]
        self.replaced = state["replaced"]
