import ast
import json
import re

import pytest

from brook_logic.server.pages import cells, notebooks
from brook_logic.server.pages.prose import prose
from brook_logic.teach import catalog
from brook_logic.teach.exercises.function import Function


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=() if n == 5 else pytest.mark.slow) for n in catalog.lesson_numbers()]
)
def test_a_lesson_has_its_text_every_exercise_and_a_screen_of_its_own(solo, number):
    reader, lesson = solo.person(), catalog.lesson(number)
    page, tab = reader.ask(f"lessons/{number}").text, reader.open(f"lessons/{number}")
    assert [name for name in tab.screens if name[:2].isdigit()] == [step.id for step in lesson.steps]
    assert any(name.startswith(f"lessons-{number}-") for name in tab.screens)
    assert all(shown.html and not shown.notice for shown in tab.screens.values())
    for step in lesson.steps:
        if isinstance(step, Function) and not step.after:
            assert "needs the notebook" in tab[step.id].html
    for leftover in ("$$", "\\frac", "\\wedge", ".ipynb", "course.exercise", "&lt;span", "Run this cell"):
        assert leftover not in page
    assert not re.search(r'src="(https?:)?//', page)
    for link in set(re.findall(r'(?:href|src)="([^":#]+)["#]', page)) - {"/", "./"}:
        assert reader.ask(link).status in (200, 303), link


@pytest.mark.parametrize("number", catalog.lesson_numbers())
def test_a_lessons_own_screens_are_those_that_the_whole_notebook_made(number):
    """The page runs only the lines that a screen needs. The saved pictures come from all of them."""
    page = f"lessons/{number}"
    saved = [one.get("data", {}) for _, _, outputs in notebooks.cells_of(page) for one in outputs]
    looks = {("".join(one.get("text/plain", "")), "".join(one.get("image/svg+xml", ""))) for one in saved}
    for make in notebooks.text_of(page).screens.values():
        screen = make()
        assert (screen.describe(), screen.picture() or "") in looks


def test_only_the_lines_that_a_screen_needs_are_run():
    *earlier, last = ast.parse(
        "import brook_logic as bl\n"
        "from brook_logic.screens.puzzle.screen import PuzzleScreen\n"
        "options = {}\n"
        "unrelated = 1 / 0\n"
        "for grade in (2, 3):\n    options['grade'] = grade\n"
        "PuzzleScreen(**options)"
    ).body
    assert cells.screen_maker(last, earlier)().puzzle.grade.number == 3


def test_a_screen_that_needs_the_students_function_is_left_to_the_notebook():
    *earlier, last = ast.parse(
        "from brook_logic.screens.puzzle.screen import PuzzleScreen\ndef mine(): ...\nPuzzleScreen(mine())"
    ).body
    assert cells.screen_maker(last, earlier) is None
    assert cells.shows_a_screen(last, earlier)


def test_formulas_are_mathml_and_prices_are_not():
    html = prose("It costs $5 or $10. Here $p_1$ is a chance.\n\n$$\\frac{1}{p}$$", lambda link: link)
    assert "$5 or $10" in html
    assert html.count("<math") == 2 and "<mfrac>" in html and "<msub>" in html


def test_saved_outputs_are_on_the_page(solo):
    notebook = json.loads(notebooks.files()["lessons/2"].read_bytes())
    printed = [one for cell in notebook["cells"] for one in cell.get("outputs", []) if "text" in one]
    page = solo.person().ask("lessons/2").text
    assert printed and all("".join(one["text"]).split("'")[0] in page for one in printed)


def test_the_home_page_leads_to_every_page(solo):
    reader = solo.person()
    home = reader.ask("").text
    for path in ("play", "check", "puzzles", "join", *(f"lessons/{n}" for n in catalog.lesson_numbers())):
        assert f'href="{path}"' in home
    assert "What does it mean to know something?" in home
    for path in ("play", "check", "puzzles"):
        assert reader.open(path)[path].html


@pytest.mark.parametrize(
    "path", ["lessons/99", "nowhere", "lessons/pictures/..", "static/x/site.py", "lessons/%D9%A1", "%00"]
)
def test_a_page_that_is_not_there_says_so(solo, path):
    reply = solo.person().ask(path)
    assert reply.status == 404 and "There is no such" in reply.text
