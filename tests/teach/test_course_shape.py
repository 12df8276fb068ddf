"""Every lesson fits its periods, says so truly, leaves the card table, and has its terms in the glossary."""

import re
from itertools import pairwise

import pytest

from tools import lesson_times
from tools.lessons import LESSONS, sources, student_copy
from tools.notebooks import ROOT

each_lesson = pytest.mark.parametrize("source", sources()[1:], ids=lambda path: f"lesson{path.name[:2]}")
GLOSSARY = (LESSONS / "glossary.md").read_text(encoding="utf-8")
TERMS = [term for row in re.findall(r"^\| \*\*(.+?)\*\*", GLOSSARY, re.MULTILINE) for term in row.split(", ")]
EMPHASIS = {"true", "odd", "even", "total", "add up", "width", "height", "product", "ear plugs"}
"""Bold, but not terms."""


def prose(source):
    cells = student_copy(source).cells
    return " ".join(" ".join(cell.source.split()) for cell in cells if cell.cell_type == "markdown")


def test_the_estimate_of_a_small_lesson(tmp_path):
    source = tmp_path / "05-small.py"
    source.write_text(
        f"# %% [markdown]\n# {'word ' * 360}| :-- |\n\n"
        '# %%\ncourse.predict("05-million")\ncourse.exercise("05-spam")\n\n'
        '# %% tags=["check"]\ncourse.exercise("05-sixteen")\n\n'
        f"# %% [markdown]\n# > {lesson_times.STOP} Rest.\n\n"
        '# %%\ncourse.exercise("05-expected-gain", f)\ncourse.exercise("01-knows", g)\n'
    )
    assert lesson_times.parts(source) == [10 + 2 + 1 + 2, 10 + 1 + 7]
    assert lesson_times.stated(source) == "15 + 20"


@each_lesson
def test_each_part_fits_a_period_and_has_a_plan(source):
    parts = lesson_times.parts(source)
    assert max(parts) <= lesson_times.LONGEST_PART
    teacher = (LESSONS / "teacher" / f"{source.stem}.md").read_text(encoding="utf-8")
    assert teacher.count("\n## Plan for 50 minutes") == len(parts)


@each_lesson
def test_the_start_page_and_the_readme_give_its_time(source):
    minutes = lesson_times.stated(source)
    assert re.search(rf"\({source.stem}\.ipynb\) \| [^|]+ \| {re.escape(minutes)} \|", prose(sources()[0]))
    assert f"(lessons/{source.stem}.ipynb) ({minutes}) |" in (ROOT / "README.md").read_text(encoding="utf-8")


@each_lesson
def test_it_leaves_the_table_and_names_a_source_file(source):
    assert "## Away from the table" in prose(source)
    files = re.findall(r"`(brook_logic/[\w/]+\.py)`", prose(source))
    assert files and all((ROOT / file).is_file() for file in files)
    for names, file in re.findall(r"\*\*In the source:\*\*(.*?)`(brook_logic/.*?)`", prose(source)):
        code = (ROOT / file).read_text(encoding="utf-8")
        assert all(f"def {name}(" in code for name in re.findall("`(.+?)`", names))


@each_lesson
def test_its_bold_terms_are_in_the_glossary_to_which_it_links(source):
    assert "(glossary.md)" in prose(source)
    bold = {words for words in re.findall(r"\*\*(.+?)\*\*", prose(source)) if words[0].islower()}
    terms = {words for words in bold - EMPHASIS if len(words.split()) <= 4}
    # Endings may differ, as in "backtracks" and "backtracking".
    stems = [re.sub("(ing|y)$", "", term) for term in TERMS]
    assert [term for term in terms if not re.fullmatch(f"({'|'.join(stems)})(|s|es|ies|y|ing)", term)] == []


@pytest.mark.parametrize("strand", [(1, 2, 3, 10), (4, 5, 6, 11), (7, 8, 9, 12)])
def test_links_follow_the_strand(strand):
    for here, following in pairwise(strand):
        assert f"({sources()[following].stem}.ipynb)" in prose(sources()[here]).partition("**Next")[2]
