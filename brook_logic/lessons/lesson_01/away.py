"""Lesson 1 away from the table: a secret word, and `keep` for any list."""

from collections.abc import Callable, Iterator
from itertools import product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.picks import Choice

Statement = Callable[[str], bool]

WORDS = ["bloom", "brook", "broom", "brown", "crook", "crown", "floor", "frown", "groom", "proof"]


def keep(worlds: list[str], statement: Statement) -> list[str]:
    return [world for world in worlds if statement(world)]


def has_a_b(word: str) -> bool:
    return "b" in word


def has_two_os(word: str) -> bool:
    return word.count("o") == 2


def ends_in_m(word: str) -> bool:
    return word.endswith("m")


def _lists_and_statements() -> Iterator[tuple[list[str], Statement]]:
    return product((WORDS[2:5], WORDS[5:8], WORDS), (has_a_b, has_two_os, ends_in_m))


_BEFORE = [word for word in WORDS if has_two_os(word) and not has_a_b(word)]
_LEFT = keep(_BEFORE, lambda word: word[1] == "r")
_STATEMENTS: dict[str, tuple[str, Statement]] = {
    "no-l": ("The word has no L.", lambda word: "l" not in word),
    "no-k": ("The word has no K.", lambda word: "k" not in word),
    "third": ("Its third letter is O.", lambda word: word[2] == "o"),
    "ends-m": ("It ends in M.", ends_in_m),
}


def _true_in(enough: int, words: list[str]) -> set[str]:
    return {key for key, (_, statement) in _STATEMENTS.items() if len(keep(words, statement)) >= enough}


SECRET_WORD = Choice(
    id="01-secret-word",
    title="The secret word",
    optional=True,
    prompt="You ask a third question: “Is its second letter R?” The answer is yes. Cross out by hand, or "
    "add a line in the notebook. **Tick every statement that you now know to be true.**",
    options={key: words for key, (words, _) in _STATEMENTS.items()},
    answer=_true_in(len(_LEFT), _LEFT),
    mistakes=[
        Mistake("likely-for-known", _true_in(2, _LEFT), "Most of your words have no K, but one has."),
        Mistake(
            "possible-for-known",
            _true_in(1, _LEFT),
            "Each of those is true of some word that is left. To be known, it must be true of them all.",
        ),
        Mistake(
            "one-answer-only",
            _true_in(len(_BEFORE), _BEFORE),
            "That one is right, and there is one more. Which word does the third answer rule out?",
        ),
    ],
    hints=[
        "In Python, the second letter is `word[1]`.",
        f"These words are left: {', '.join(_LEFT)}. Try each statement on all of them.",
    ],
    explanation=f"These words are left: {', '.join(_LEFT)}. None has an L, and each has O as its third "
    "letter. You asked about neither, and yet you know both.",
)

KEEP = Function(
    id="01-keep",
    title="Deduce about anything",
    optional=True,
    prompt="Finish `keep` in the cell above, and run the cell. Return a list of the worlds for which "
    "`statement(world)` is true, in their old order.",
    answer=keep,
    cases=_lists_and_statements,
    mistakes=[
        Mistake(
            "no-as-yes",
            lambda worlds, statement: [world for world in worlds if not statement(world)],
            "Those are the worlds to cross out. Return the others.",
        ),
        Mistake(
            "answers-for-worlds",
            lambda worlds, statement: [statement(world) for world in worlds],
            "That is a `True` or `False` for each world. Return the worlds that get a `True`.",
        ),
        Mistake(
            "never-called",
            lambda worlds, statement: worlds,
            "Every world is kept. Call the statement on each one: `if statement(world)`.",
        ),
    ],
    hints=[
        "Copy a line that begins `words = [word for word in`, and change its names.",
        "The test at the end of that line becomes `if statement(world)`. Remember to `return` the list.",
    ],
    explanation="Nothing in that line is about cards or words. It deduces about any list at all.",
)
