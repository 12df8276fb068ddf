"""What a gradebook's export holds: its people, and the columns that can take marks.

docs/marking.md gives the forms, and where they come from.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.errors import BrookError
from brook_logic.teach.marking.names import plain, run_together
from brook_logic.teach.marking.platforms import Platform
from brook_logic.teach.marking.roster import short_listing
from brook_logic.teach.marking.spreadsheet import LARGEST_SHEET, Spreadsheet, read_spreadsheet

NUMBER = re.compile(r"-?\d[\d.,' \xa0\u202f]*")

# Headings, as `run_together` gives them.
_FIRST_NAME = re.compile(r"(student)?(first|given|fore)(names?)?|vorname|prenom|nombres?|nome|voornaam")
_LAST_NAME = re.compile(
    r"(student)?(last|family|sur)(names?)?|nachname|nom(defamille)?|apellidos?|(cog|sobre)nome|achternaam"
)
_WHOLE_NAME = re.compile(
    r"(student|pupil|learner|full)s?(names?)?|names?|vollstandigername|nomcomplet|nom(br)?ecompleto|naam"
)
_MARK = re.compile(r"(grade|mark|score|point|result)s?|brook.*")
_FOR_LESSONS = re.compile(r"(lesson|homework)s?\d*")
_FOR_AN_ASSIGNMENT = re.compile(r"(quiz|test|homework|assignment)\d*")
_POINTS_ROW = re.compile(r"(max|maximum)?points(possible)?|outof|maximum")
_POINTS_IN_HEADING = re.compile(
    r"(?:out of|max(?:imum)?|(?<!\d)/|total pts:) ?(\d+(?:[.,]\d+)?)"
    r"|(\d+(?:[.,]\d+)?) ?(?:points|pts|marks)\b"
)
_CANVAS_TITLE = re.compile(r"(.*) \((\d+)\)", flags=re.DOTALL)
_PARTICIPANT = re.compile(r"(\D{3,}?) ?(\d+)")
_TITLE_ROWS = 20


class Person(NamedTuple):
    row: int
    name: str
    id: str = ""
    also: tuple[str, ...] = ()
    """In a class list, their other cells, such as an address or a number. In Moodle, their group is one."""


class Column(NamedTuple):
    place: int
    heading: str
    points: str = ""
    """What it is out of, as the file writes it."""


@dataclass(frozen=True)
class Gradebook:
    name: str
    sheet: Spreadsheet
    platform: Platform | None
    """None for a plain class list, which can be given a new column."""
    header: int | None
    people: list[Person]
    columns: list[Column]

    @property
    def canvas_names(self) -> dict[str, str]:
        return {person.id: person.name for person in self.people if self.platform is Platform.CANVAS}

    @property
    def name_when_filled(self) -> str:
        file = Path(self.name)
        return (
            f"{file.stem}-marked{file.suffix.lower() if file.suffix.lower() in ('.tsv', '.txt') else '.csv'}"
        )

    def column(self, wanted: str | None, out_of: int, is_for_lessons: bool = True) -> Column:
        """The column that is named, or else the only one that could be meant."""
        if wanted is not None:
            found = [column for column in self.columns if plain(column.heading) == plain(wanted)]
            found = found or [column for column in self.columns if plain(wanted) in _short_names(column)]
        elif self.platform:
            found = self.columns
        else:
            empty = [column for column in self.columns if self._is_empty(column)]
            work = _FOR_LESSONS if is_for_lessons else _FOR_AN_ASSIGNMENT
            found = [one for one in empty if one.points or _MARK.fullmatch(run_together(one.heading))]
            found = found or [one for one in empty if work.fullmatch(run_together(one.heading))]
        if len(found) == 1:
            return found[0]
        if not (found or self.platform):
            heading = " ".join((wanted or "").split()) or f"Brook (out of {out_of})"
            return Column(max(map(len, self.sheet.rows)), heading, _points_in(heading))
        choices = short_listing([f'"{column.heading}"' for column in found or self.columns], 40)
        cause = "several columns that could take the marks" if found else f'no column "{wanted}" for marks'
        raise ColumnError(f"{self.name} has {cause}. It has {choices}.")

    def _is_empty(self, column: Column) -> bool:
        return not any(self.sheet.words(one.row, column.place) for one in self.people)

    def points(self, column: Column) -> Decimal | None:
        """None where the file does not say, and marks go in as they are."""
        if not (column.points or self.platform):
            return None
        found = re.fullmatch(r"(\d{1,3}(?:\D\d{3})+(?=\D)|\d{1,9})(?:[.,](\d\d?|\d{4,5}))?", column.points)
        if found and (points := Decimal(re.sub(r"\D", "", found[1]) + f".{found[2] or 0}")):
            return points
        raise BrookError(
            f'{self.name}: "{column.heading}" is out of "{column.points}", so marks cannot be scaled to it. '
            "Give it a plain number of points above 0, such as 10."
        )

    def decimal_mark(self, column: Column) -> str:
        """A platform reads 7.5 or 7,5 as it wrote its own numbers."""
        cells = (cell.words for row in self.sheet.rows for cell in row)
        for words in (column.points, *cells):
            if found := re.fullmatch(r"\d[\d.,]*?([.,])\d\d?", words[:30]):
                return found[1]
        return "," if self.sheet.separator == ";" else "."


class ColumnError(BrookError):
    """The teacher has yet to say which column takes the marks."""


def open_gradebook(path: Path) -> Gradebook:
    try:
        with path.open("rb") as file:
            return read_gradebook(file.read(LARGEST_SHEET + 1), str(path))
    except OSError as error:
        raise BrookError(
            f"{path} cannot be opened ({error.strerror}). Check its name and its folder."
        ) from None


def read_gradebook(data: bytes, name: str) -> Gradebook:
    sheet = read_spreadsheet(data, name)
    rows = [row for row, cells in enumerate(sheet.rows) if any(cell.words for cell in cells)]
    for reader in (_canvas, _moodle, _class_list):
        for place, header in enumerate(rows[:_TITLE_ROWS]):
            if (book := reader(name, sheet, header, rows[place + 1 :])) and book.people:
                return book
    return _bare_list(name, sheet, rows)


def _headings(sheet: Spreadsheet, header: int) -> list[str]:
    return [run_together(cell.words[:200]) for cell in sheet.rows[header]]


def _canvas(name: str, sheet: Spreadsheet, header: int, rows: Sequence[int]) -> Gradebook | None:
    headings = _headings(sheet, header)
    points = next((row for row in rows[:3] if _headings(sheet, row)[0] == "pointspossible"), None)
    if "id" not in headings[1:3] or (points is None and "sisloginid" not in headings):
        return None
    if points is None:
        raise BrookError(f'{name} is from Canvas, but lacks its row "Points Possible". Export it again.')
    id = headings.index("id")
    people = [
        Person(row, ", ".join(sheet.words(row, place) for place in range(id)), sheet.words(row, id))
        for row in rows
        if row > points and sheet.words(row, id)
    ]
    columns = [
        Column(place, cell.words, sheet.words(points, place))
        for place, cell in enumerate(sheet.rows[header])
        if _CANVAS_TITLE.fullmatch(cell.words) and not sheet.words(points, place).startswith("(")
    ]
    if not columns:
        raise BrookError(f"{name} has no assignment's column. Publish the assignment, and export it again.")
    return Gradebook(name, sheet, Platform.CANVAS, header, people, columns)


def _moodle(name: str, sheet: Spreadsheet, header: int, rows: Sequence[int]) -> Gradebook | None:
    """A grading worksheet is in the teacher's language, so it is known by its shape and not by its words."""
    ids = {row: found for row in rows if (found := _PARTICIPANT.fullmatch(sheet.words(row, 0)))}
    if len({found[1] for found in ids.values()}) != 1 or rows[0] not in ids or len(sheet.rows[header]) < 6:
        return None
    headings = [cell.words for cell in sheet.rows[header]]
    if _PARTICIPANT.fullmatch(headings[0]):
        return None
    # The grade is followed by its maximum, by whether it can be changed, and by when it last was.
    for grade in reversed(range(2, len(headings) - 3)):
        grades, (most, *others), changeable = ({sheet.words(r, grade + n) for r in ids} for n in range(3))
        if others or not all(words and not NUMBER.fullmatch(words) for words in changeable):
            continue
        if "\n" in most:
            raise BrookError(
                f'{name} is graded on a scale of words. Set its grade type to "Point" in Moodle.'
            )
        if NUMBER.fullmatch(most) and all(not words or NUMBER.fullmatch(words) for words in grades):
            has_names = grade > 2 and plain(headings[1]) != "status"
            people = [
                Person(
                    row,
                    sheet.words(row, has_names),
                    id[2],
                    _cells(sheet, row, range(max(2, grade - 2), grade)),
                )
                for row, id in ids.items()
            ]
            return Gradebook(
                name, sheet, Platform.MOODLE, header, people, [Column(grade, headings[grade], most)]
            )
    return None


def _class_list(name: str, sheet: Spreadsheet, header: int, rows: Sequence[int]) -> Gradebook | None:
    """Google Classroom's export is one too, with rows for each assignment's date and points."""
    headings = _headings(sheet, header)
    if "gradecanbechanged" in headings:
        raise BrookError(
            f"{name} is a Moodle worksheet that is empty, or whose columns or maximum grades were changed. "
            "Download it again."
        )
    is_google = _is_google(sheet, header, rows)
    if not (names := [1, 0] if is_google else _name_columns(headings)):
        return None
    if len(headings) == 1:
        names = list(range(max(map(len, sheet.rows))))
    if is_google:
        above = [row for row in rows[:2] if not sheet.words(row, 2)]
    else:
        above = [row for row in rows[:2] if any(map(_POINTS_ROW.fullmatch, _headings(sheet, row)))]
    others = [place for place in range(len(headings)) if place not in names]
    people = [
        Person(row, whole, also=_cells(sheet, row, others))
        for row in rows
        if row not in above and (whole := " ".join(_cells(sheet, row, names)))
        if _cells(sheet, row, names) != _cells(sheet, header, names)
    ]
    columns = [
        Column(place, heading, (sheet.words(above[-1], place) if above else "") or _points_in(heading))
        for place in others
        if (heading := sheet.words(header, place))
        and not any("@" in sheet.words(one.row, place) for one in people)
    ]
    return Gradebook(name, sheet, Platform.GOOGLE if is_google else None, header, people, columns)


def _is_google(sheet: Spreadsheet, header: int, rows: Sequence[int]) -> bool:
    """In any language: two names and an address, under one or two rows that have only a label there."""
    above = [row for row in rows[:2] if sheet.words(row, 0) and not _cells(sheet, row, (1, 2))]
    return (
        len(_cells(sheet, header, range(4))) == 4
        and 0 < len(above) < len(rows)
        and above[0] == rows[0]
        and "@" in sheet.words(rows[len(above)], 2)
        and any(map(NUMBER.fullmatch, _cells(sheet, above[-1], range(len(sheet.rows[header])))))
    )


def _name_columns(headings: Sequence[str]) -> list[int]:
    first, last, whole = (
        [place for place, heading in enumerate(headings) if pattern.fullmatch(heading)][:1]
        for pattern in (_FIRST_NAME, _LAST_NAME, _WHOLE_NAME)
    )
    # Beside "Surname" or "Vorname", the column "Name" holds the other half.
    return first + last if first and last else first + whole + last


def _bare_list(name: str, sheet: Spreadsheet, rows: Sequence[int]) -> Gradebook:
    """With no heading that is known, each row's first two cells of plain words are taken for a name."""
    people = []
    for row in rows:
        cells = _cells(sheet, row, range(len(sheet.rows[row])))
        if words := [cell for cell in cells if not re.search(r"[\d@{}<>]", cell) and run_together(cell)]:
            people.append(Person(row, " ".join(words[: 1 if " " in words[0] else 2]), also=cells))
    if 2 * len(people) <= len(rows):
        raise BrookError(
            f"{name} has no list of students. Give the export from {listing(Platform, 'or')}, "
            'or a class list with a column headed "Name".'
        )
    return Gradebook(name, sheet, None, None, people, [])


def _cells(sheet: Spreadsheet, row: int, places: Sequence[int]) -> tuple[str, ...]:
    return tuple(words for place in places if (words := sheet.words(row, place)))


def _points_in(heading: str) -> str:
    """
    >>> [_points_in(heading) for heading in ("Quiz (out of 20)", "Quiz /7.5", "10 points", "Quiz 3/9")]
    ['20', '7.5', '10', '']
    """
    found = _POINTS_IN_HEADING.search(plain(heading[:200]))
    return found[1] or found[2] if found else ""


def _short_names(column: Column) -> set[str]:
    """A heading such as `Lesson 1 (4021)` also answers to `Lesson 1` and to `4021`."""
    title, _, rest = plain(column.heading).rpartition(" (")
    return {title, rest.removesuffix(")")} if title else set()
