"""The teacher's own tasks: something to ask about a table, or a plain question."""

from dataclasses import dataclass, replace
from math import isfinite
from string import ascii_lowercase

from brook_logic._support.wording import count
from brook_logic.cards import Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.notes.checking import understand
from brook_logic.notes.judging.rounds import impossibilities
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.problems import NotesError, quoted
from brook_logic.notes.records import ME, Notes
from brook_logic.solver.explain import contradiction
from brook_logic.solver.view import View
from brook_logic.teach.assignments import asking
from brook_logic.teach.assignments.claims import Claim, ClaimError, read_claim
from brook_logic.teach.assignments.toml_file import Section, suggestion
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import LONGEST_ANSWER, RIGHT, UNEXPLAINED, Mark, TextExercise
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice
from brook_logic.teach.exercises.rounding import Fit, Reading, fit
from brook_logic.teach.puzzles.worksheets import LONGEST_TITLE

_MOST_OPTIONS = 10
_TABLE = '"""\n  seats: me, Ana 7S, Ben 9D\n  me > Ana yes\n  """'


@dataclass(frozen=True, kw_only=True, eq=False)
class PlainNumber(Number):
    """Neither its keypad nor its feedback goes by the kind of number that the answer is."""

    as_written: str
    within: float = 0

    @property
    def solution(self) -> str:
        return self.as_written + (f", give or take {self.within:g}" if self.within else "")

    def stored(self, answer: float) -> str:
        return self.as_written

    def _mark_reading(self, given: Reading) -> Mark:
        exact = int(self.answer) if float(self.answer).is_integer() else self.answer
        is_near = abs(given.value - self.answer) <= self.within * (1 + 1e-9)
        return RIGHT if is_near or fit(given, exact) >= Fit.ROUNDED else Mark(UNEXPLAINED)


def about_a_table(task: Section) -> TextExercise:
    kind = kind_in(task, "ask")
    task.allow(["ask", "table", "title", *(["statement"] if kind in ("chance", "valid") else [])])
    view, guess = _table(task)
    left = view.candidates
    exercise: TextExercise
    match kind:
        case "candidates":
            exercise = asking.candidates(view)
        case "negation" if all(answer.yes for answer in view.answers):
            raise task.slip("table", 'No answer here is a no. Add one, or ask "candidates".')
        case "negation":
            exercise = asking.negation(view)
        case "forced-or-lucky":
            if guess is None:
                raise task.slip("table", "The table has no guess to judge. Add a line such as: guess 9S")
            exercise = asking.forced_or_lucky(view, guess)
        case "chance":
            exercise = asking.chance(view, _claim(task))
        case "bits" if not view.answers:
            raise task.slip("table", "The table has no answer to measure. Add one such as: me > Ana yes")
        case "bits":
            exercise = asking.bits(view)
        case "best-question" if not view.best_questions()[0].bits:
            raise task.slip("table", "No question can tell you any more here. Take an answer out.")
        case "best-question":
            exercise = asking.best_question(view)
        case "valid":
            exercise = asking.valid(view, _claim(task))
        case _ if len(left) > 1:
            leaves = f"The answers leave {count(len(left), 'card')}, and a puzzle leaves one"
            raise task.slip("table", f"{leaves}. Add or change an answer.")
        case _:
            exercise = asking.puzzle(view)
    return replace(exercise, title=_title(task, exercise.title))


def kind_in(task: Section, key: str) -> str:
    written = task.text(key, '"candidates"')
    kind = "-".join(written.lower().replace("_", " ").split())
    if kind not in asking.TITLES:
        raise task.slip(key, f"{quoted(written)} is no kind of task. {suggestion(kind, asking.TITLES)}")
    return kind


def _title(task: Section, default: str) -> str:
    return task.text("title", '"Last night"', default, LONGEST_TITLE)


def _claim(task: Section) -> Claim:
    try:
        return read_claim(task.text("statement", '"a heart"', longest=200))
    except ClaimError as error:
        raise task.slip("statement", str(error)) from None


def _table(task: Section) -> tuple[View, Card | None]:
    """The student's view, and their guess if the table has one."""
    notes = _notes(task)
    round_, *later = notes.rounds
    if later:
        raise task.slip_within("table", later[0].line, "A second round begins. Make it a task of its own.")
    sight = Sight.of(ME, round_, round_.won or CardSet(), CardSet(), notes.rules)
    for seat in sight.others:
        if not seat.card:
            fix = f'Give it, as in "{seat.name} 7S". The student\'s own seat is called "me".'
            raise task.slip_within("table", seat.line, f"{seat.name}'s card is not given. {fix}")
    for noted in sight.answers:
        if noted.yes is None:
            raise task.slip_within("table", noted.line, "This question has no answer. Add yes or no.")
    view, _ = sight.known_part()
    if not view.candidates:
        raise task.slip("table", " ".join(contradiction(view, None)))
    return view, next((guess.card for guess in round_.guesses if guess.seat == ME), None)


def _notes(task: Section) -> Notes:
    """A line that a player's notes could do without is refused, since the student would not be shown it."""
    try:
        notes = understand(task.text("table", _TABLE))
        if notes.doubts or impossibilities(notes):
            raise NotesError(impossibilities(notes), notes.doubts)
    except NotesError as error:
        raise task.slip_within("table", *error.problems[0]) from None
    for line, text in notes.passed_over:
        fix = 'Write it as in "Ana 7S" or "me > Ana yes", or take it out.'
        raise task.slip_within("table", line, f"{quoted(text)} says nothing about the table. {fix}")
    return notes


def plain_question(task: Section) -> TextExercise:
    is_choice = "options" in task.values
    task.allow(["question", "answer", "options" if is_choice else "within", "explanation", "title", "sealed"])
    prompt = task.text("question", '"How many cards are red?"').strip()
    explanation = task.text("explanation", '"Half of 52."', "").strip()
    title = _title(task, "Question")
    if is_choice:
        options, keys = _options(task)
        return Choice(
            id="own", title=title, prompt=prompt, explanation=explanation, options=options, answer=keys
        )
    value, written = _number(task, "answer")
    within = _number(task, "within")[0] if "within" in task.values else 0
    if within < 0:
        raise task.slip("within", '"within" cannot be negative. Write, say: within = 0.01')
    return PlainNumber(
        id="own",
        title=title,
        prompt=prompt,
        explanation=explanation,
        answer=value,
        as_written=written,
        within=within,
    )


def _number(task: Section, key: str) -> tuple[float, str]:
    """Its value, and how it was written. Text is read as a student's answer is, and is never run."""
    value = task.values.get(key)
    fix = f'Write, say, {key} = 26 or {key} = "1/3". For an answer in words, give the task "options".'
    if value is None:
        raise task.slip(key, f'"{key}" is missing. {fix}')
    if isinstance(value, float) and isfinite(value):
        return value, repr(value).removesuffix(".0")
    if type(value) is int and abs(value) < 10**15:
        return float(value), str(value)
    try:
        meanings = readings(value) if isinstance(value, str) and len(value) <= LONGEST_ANSWER else []
    except BrookError:
        meanings = []
    if len(meanings) != 1:
        cause = f"can mean {meanings[0]} or {meanings[1]}" if meanings else "is not a number"
        raise task.slip(key, f'"{key}" {cause}. {fix}')
    return meanings[0].value, str(value).strip()


def _options(task: Section) -> tuple[dict[str, str], str | list[str]]:
    """The options by their letters, and the letter or letters of the answer."""
    options = _words(task, "options", task.get("options", list, '["Yes", "No"]'))
    if not 2 <= len(options) <= _MOST_OPTIONS or len(set(options)) < len(options):
        raise task.slip("options", f"A question has 2 to {_MOST_OPTIONS} options, all different. Mend these.")
    answer = task.values.get("answer", [])
    right = _words(task, "answer", answer if isinstance(answer, list) else [answer])
    if not right:
        raise task.slip(
            "answer", f'"answer" is missing. Copy the right option: answer = {quoted(options[0])}'
        )
    for words in right:
        if words not in options:
            fix = f"Copy the right one word for word, as in: answer = {quoted(options[0])}"
            raise task.slip("answer", f"{quoted(words)} is none of the options. {fix}")
    keys = [ascii_lowercase[options.index(words)] for words in right]
    return dict(zip(ascii_lowercase, options, strict=False)), keys if isinstance(answer, list) else keys[0]


def _words(task: Section, key: str, values: list[object]) -> list[str]:
    words = [str(value).strip() if type(value) in (str, int, float) else "" for value in values]
    if not all(0 < len(one) <= 300 for one in words):
        raise task.slip(key, "An option is a number, or up to 300 characters in quotes. Mend these.")
    return words
