"""`brook worksheet`"""

import re
from typing import Annotated

import typer

from brook_logic._support.wording import count
from brook_logic.cli.new_files import write_new
from brook_logic.teach.puzzles.grades import GRADES, PuzzleError
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.teach.puzzles.worksheets import key_html, make_variants, worksheet_html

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
    title: Annotated[str, typer.Option(help="The heading of each page.")] = "Which card is yours?",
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
) -> None:
    """Write printable puzzles in several variants, and a separate key with the proofs."""
    shared = [Puzzle(text) for text in code or []]
    own = _read_grades(grades) if grades is not None else [] if shared else [1, 2, 3]
    made = make_variants((4 if own else 1) if variants is None else variants, own, shared, seed)
    pages = {"": worksheet_html(made, title), "-key": key_html(made, title)}
    contents = {ending: html.encode(errors="replace") for ending, html in pages.items()}
    sheet, key = write_new(out, "worksheet.html", contents, force)
    typer.echo(f"{sheet}: {count(len(made), 'variant')} of {count(len(made[0].puzzles), 'puzzle')}")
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
