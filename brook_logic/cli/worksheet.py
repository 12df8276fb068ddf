"""`brook worksheet`"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic._support.wording import count, listing
from brook_logic.cli.new_files import write_new
from brook_logic.errors import BrookError
from brook_logic.teach.assignments.handouts import homework_notebook, print_quiz
from brook_logic.teach.assignments.reading import EXAMPLES, open_assignment
from brook_logic.teach.puzzles.grades import GRADES, PuzzleError
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.teach.puzzles.worksheets import key_html, make_variants, worksheet_html

_TITLE = "Which card is yours?"
_EXAMPLE_NAMES = listing(EXAMPLES, "or")
_GRADE_NAMES = ", ".join(f"{grade.number} {grade.name.lower()}" for grade in GRADES)


def worksheet(
    grades: Annotated[
        str | None,
        typer.Option(
            help=f"A grade for each puzzle, three to a page: 2,2,3 or 1-5 (default: 1,2,3). {_GRADE_NAMES}.",
            show_default=False,
        ),
    ] = None,
    variants: Annotated[
        int | None,
        typer.Option(help="How many versions, each with its own puzzles (default: 4).", show_default=False),
    ] = None,
    code: Annotated[
        list[str] | None,
        typer.Option(help="Put the puzzle with this deal code in every variant. Repeat it for more."),
    ] = None,
    title: Annotated[
        str | None,
        typer.Option(
            help=f'The heading of each page (default: "{_TITLE}", or the assignment\'s).', show_default=False
        ),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="Any word or number, to get the same puzzles again.")
    ] = None,
    out: Annotated[
        str | None,
        typer.Option(
            "--out", "-o", metavar="PATH", help="The file or folder to write (default: worksheet.html)."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are already there.")] = False,
    assignment: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Print this assignment as a quiz, with no deal codes.", show_default=False
        ),
    ] = None,
    homework: Annotated[
        bool, typer.Option("--homework", help="With --assignment: write a notebook to hand out instead.")
    ] = False,
    example: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=f"Write an assignment to start from: {_EXAMPLE_NAMES}.", show_default=False
        ),
    ] = None,
) -> None:
    """Write printable puzzles or an assignment in several variants, and a separate key."""
    of_puzzles = {"--grades": grades, "--code": code}
    of_paper = {"--variants": variants, "--title": title, "--seed": seed}
    if example is not None:
        _refuse(
            "--example", of_puzzles | of_paper | {"--assignment": assignment, "--homework": homework or None}
        )
        _write_example(example, out, force)
    elif homework:
        if assignment is None:
            raise BrookError("--homework needs an assignment. Add --assignment FILE.")
        _refuse("--homework", of_puzzles | of_paper)
        _write_homework(assignment, out, force)
    elif assignment is not None:
        _refuse("--assignment", of_puzzles)
        _write_quiz(assignment, 4 if variants is None else variants, seed, title, out, force)
    else:
        _write_puzzles(grades, variants, code, _TITLE if title is None else title, seed, out, force)


def _refuse(option: str, others: Mapping[str, object]) -> None:
    for other, value in others.items():
        if value is not None:
            raise BrookError(f"{other} does not go with {option}. Leave one of them out.")


def _write_example(name: str, out: str | None, force: bool) -> None:
    if name not in EXAMPLES:
        raise BrookError(f'--example: there is none called "{name}". Choose {_EXAMPLE_NAMES}.')
    [path] = write_new(out, f"{name}.toml", {"": EXAMPLES[name].read_bytes()}, force)
    typer.echo(f"{path}: an assignment, which you can change in any text editor.")
    typer.echo(f"Print it with: brook worksheet --assignment {path}")


def _write_homework(file: Path, out: str | None, force: bool) -> None:
    assignment = open_assignment(given_path(file))
    [path] = write_new(out, f"{assignment.id}.ipynb", {"": homework_notebook(assignment).encode()}, force)
    typer.echo(f"{path}: {count(len(assignment.tasks), 'task')}. Hand out this notebook, and keep {file}.")
    typer.echo(f"Mark the progress files that come back with: brook mark FOLDER --assignment {file}")


def _write_quiz(
    file: Path, variants: int, seed: str | None, title: str | None, out: str | None, force: bool
) -> None:
    assignment = open_assignment(given_path(file))
    printed = print_quiz(assignment, variants, seed, title)
    summary = f"{count(variants, 'variant')} of {count(len(assignment.tasks), 'task')}"
    _write_pages(printed.sheet, printed.key, summary, f"{assignment.id}.html", out, force)


def _write_puzzles(
    grades: str | None,
    variants: int | None,
    code: list[str] | None,
    title: str,
    seed: str | None,
    out: str | None,
    force: bool,
) -> None:
    shared = [Puzzle(text) for text in code or []]
    own = _read_grades(grades) if grades is not None else [] if shared else [1, 2, 3]
    made = make_variants((4 if own else 1) if variants is None else variants, own, shared, seed)
    summary = f"{count(len(made), 'variant')} of {count(len(made[0].puzzles), 'puzzle')}"
    _write_pages(worksheet_html(made, title), key_html(made, title), summary, "worksheet.html", out, force)


def _write_pages(
    sheet_page: str, key_page: str, summary: str, name: str, out: str | None, force: bool
) -> None:
    contents = {"": sheet_page.encode(errors="replace"), "-key": key_page.encode(errors="replace")}
    sheet, key = write_new(out, name, contents, force)
    typer.echo(f"{sheet}: {summary}")
    typer.echo(f"{key}: the solutions, with proofs")
    typer.echo("Open each in a browser and print it, on A4 or Letter.")


def _read_grades(text: str) -> list[int]:
    """
    >>> _read_grades("1, 1 3-5")
    [1, 1, 3, 4, 5]
    """
    grades: list[int] = []
    for part in re.split(r"[\s,]+", text.strip(" ,")):
        run = re.fullmatch(r"([0-9])(?:-([0-9]))?", part)
        first, last = (int(run[1]), int(run[2] or run[1])) if run else (0, 0)
        if not 1 <= first <= last <= len(GRADES):
            raise PuzzleError(
                f'--grades: "{part}" is not a grade from 1 to {len(GRADES)}. Write, say, 2,2,3 or 1-5.'
            )
        grades += range(first, last + 1)
    return grades
