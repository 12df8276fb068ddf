"""Puzzles on paper: a worksheet in several variants, and a separate key with the proofs."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brook_logic.errors import LimitError
from brook_logic.render.grid import ROWS
from brook_logic.solver.clues import clue
from brook_logic.teach.puzzles.puzzle import Puzzle

MOST_VARIANTS = 100
MOST_PUZZLES = 30
LONGEST_TITLE = 60

# Outlines for the red suits, since a photocopier makes every solid pip black.
_IN_ONE_INK = str.maketrans("♥♦", "♡♢")


@cache
def paper(*folders: Path) -> Environment:
    """For templates in these folders, which may build on those of the worksheet."""
    environment = Environment(
        loader=FileSystemLoader([*folders, Path(__file__).parent / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(ROWS=ROWS, clue=clue)
    environment.filters["in_one_ink"] = lambda text: text.translate(_IN_ONE_INK)
    return environment


class Variant(NamedTuple):
    name: str
    puzzles: Sequence[Puzzle]


def make_variants(
    number: int, grades: Sequence[int], shared: Sequence[Puzzle] = (), seed: str | None = None
) -> list[Variant]:
    """Each variant has the shared puzzles, and then one of its own for each grade listed."""
    names = variant_names(number)
    if not 1 <= len(shared) + len(grades) <= MOST_PUZZLES:
        raise LimitError(f"A variant has 1 to {MOST_PUZZLES} puzzles, not {len(shared) + len(grades)}.")
    rng = Random(None if seed is None else seed.encode(errors="replace"))
    variants: list[Variant] = []
    for name in names:
        puzzles = list(shared)
        for grade in grades:
            # Copying from a neighbor, or from the puzzle above, should never pay.
            neighbors = [variant.puzzles[len(puzzles)] for variant in variants[-20:]]
            taken = [puzzle.solution for puzzle in puzzles + neighbors]
            puzzles.append(Puzzle.generate(grade, rng, avoid=taken))
        variants.append(Variant(name, puzzles))
    return variants


def variant_names(number: int) -> list[str]:
    if not 1 <= number <= MOST_VARIANTS:
        raise LimitError(f"A worksheet has 1 to {MOST_VARIANTS} variants, not {number}.")
    return [_letters(place) for place in range(number)]


def worksheet_html(variants: Sequence[Variant], title: str) -> str:
    return _page("worksheet.html", variants, title)


def key_html(variants: Sequence[Variant], title: str) -> str:
    return _page("key.html", variants, title)


def _page(template: str, variants: Sequence[Variant], title: str) -> str:
    check_title(title)
    return paper().get_template(template).render(variants=variants, title=title)


def check_title(title: str) -> None:
    if len(title) > LONGEST_TITLE:
        raise LimitError(
            f"A title has at most {LONGEST_TITLE} characters, and this has {len(title)}. Shorten it."
        )


def _letters(place: int) -> str:
    """
    >>> [_letters(place) for place in (0, 25, 26, 52)]
    ['A', 'Z', 'AA', 'BA']
    """
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]
