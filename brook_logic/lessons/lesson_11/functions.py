"""Lesson 11's functions to write, and the wrong ones that students write instead."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.worlds import Worlds

Question = Callable[[str], Hashable]


def entropy(worlds: list[str], about: Question) -> float:
    """The lesson gives the student its own version of this."""
    return Worlds(worlds).entropy(about)


def split(worlds: list[str], question: Question) -> dict[Hashable, list[str]]:
    answers = [question(world) for world in worlds]
    return {answer: [world for world in worlds if question(world) == answer] for answer in answers}


def gain(worlds: list[str], question: Question, about: Question) -> float:
    after = 0.0
    for pile in split(worlds, question).values():
        after += len(pile) / len(worlds) * entropy(pile, about)
    return entropy(worlds, about) - after


def first_letter(word: str) -> str:
    return word[0]


def length(word: str) -> int:
    return len(word)


def has_an_o(word: str) -> bool:
    return "o" in word


_LISTS = ["cat cow dog crab", "ant bee bat bear owl ox", "eel elk emu fox frog goat goose"]
_QUESTIONS = [first_letter, length, has_an_o]


def _splits() -> Iterator[tuple[list[str], Question]]:
    return ((words.split(), question) for words, question in product(_LISTS, _QUESTIONS))


def _gains() -> Iterator[tuple[list[str], Question, Question]]:
    return ((worlds, question, about) for worlds, question in _splits() for about in reversed(_QUESTIONS))


def _left(worlds: list[str], question: Question, about: Question) -> list[float]:
    return [entropy(pile, about) for pile in split(worlds, question).values()]


SPLIT = Function(
    id="11-split",
    title="Sort into piles",
    prompt="Finish `split` in the cell above, and run the cell. It should work for any list. For example, "
    '`split(["cat", "crab", "dog"], len)` is `{3: ["cat", "dog"], 4: ["crab"]}`.',
    answer=split,
    cases=_splits,
    mistakes=[
        Mistake(
            "overwritten",
            lambda worlds, question: {question(world): [world] for world in worlds},
            "Each pile holds only its last world. Start a new list only for an answer that you have not "
            "met yet.",
        ),
        Mistake(
            "overwritten",
            lambda worlds, question: {question(world): world for world in worlds},
            "Each world replaces the one before it. Give each answer a list, and append to that.",
        ),
        Mistake(
            "lost-the-first",
            lambda worlds, question: {answer: pile[1:] for answer, pile in split(worlds, question).items()},
            "Each pile has lost its first world. After you start a new list, that world must go into it too.",
        ),
        Mistake(
            "counts-for-piles",
            lambda worlds, question: {answer: len(pile) for answer, pile in split(worlds, question).items()},
            "Those are the sizes of the piles. Return the worlds themselves, in lists.",
        ),
    ],
    hints=[
        "Begin with an empty dictionary, `piles = {}`, and loop over the worlds.",
        "Work out `answer = question(world)`. If `answer not in piles`, give it an empty list. Then append "
        "the world to `piles[answer]`.",
    ],
    explanation="Every world goes into exactly one pile. Nothing here needs the answers to be yes and no. "
    "A loop that appends each world to its pile is just as right, and faster for a long list.",
)

GAIN = Function(
    id="11-gain",
    title="Information gain, for any list",
    prompt="Finish `gain` in the cell above, and run the cell. Use `entropy`, and your `split` from part "
    "1. If that cell is empty again, exercise 11.5 shows the code that you last wrote there.",
    answer=gain,
    cases=_gains,
    mistakes=[
        Mistake(
            "bits-left",
            lambda worlds, question, about: entropy(worlds, about) - gain(worlds, question, about),
            "That is the conditional entropy: what is still missing. Subtract it from what was missing "
            "before.",
        ),
        Mistake(
            "plain-average",
            lambda w, q, about: entropy(w, about) - sum(_left(w, q, about)) / len(split(w, q)),
            "Your average treats all the piles alike. Multiply each by its chance, `len(pile) / "
            "len(worlds)`.",
        ),
        Mistake(
            "not-weighted",
            lambda w, q, about: entropy(w, about) - sum(_left(w, q, about)),
            "You add up the piles' entropies. Multiply each by its chance first.",
        ),
        Mistake(
            "whole-answer",
            lambda worlds, question, about: entropy(worlds, question),
            "That is the entropy of the answer. Some of its bits may be about something else.",
        ),
        Mistake(
            "flipped",
            lambda worlds, question, about: -gain(worlds, question, about),
            "The sign is wrong. Take the entropy before, and subtract the entropy after.",
        ),
    ],
    hints=[
        "Loop over `split(worlds, question).values()`. A pile's chance is `len(pile) / len(worlds)`.",
        "Add up chance × `entropy(pile, about)`. Subtract the total from `entropy(worlds, about)`.",
    ],
    explanation="This is the heart of a program that learns decision trees. The rest is a loop: take the "
    "question with the highest gain, split, and do the same for each pile that is still mixed.",
)
