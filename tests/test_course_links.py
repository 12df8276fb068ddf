"""A student has the handed-out files and no others: no docs/, no sources and no README."""

import json
import re
from urllib.parse import unquote, urlsplit

from brook_logic.jupyter.handouts import hand_out
from tools.site.solutions import rename_solutions


def prose(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return text
    return "\n".join("".join(c["source"]) for c in json.loads(text)["cells"] if c["cell_type"] == "markdown")


def dead_links(course):
    links = [
        (page, urlsplit(link))
        for page in [*course.rglob("*.md"), *course.rglob("*.ipynb")]
        for link in re.findall(r"\]\(([^)\s]+)\)", prose(page))
    ]
    local = [(page, unquote(link.path)) for page, link in links if link.path and not link.scheme]
    assert local
    return [(page.name, path) for page, path in local if not (page.parent / path).is_file()]


def test_links_lead_to_files_that_a_student_has(tmp_path):
    hand_out(tmp_path)
    assert dead_links(tmp_path) == []


def test_on_the_site_no_two_notebooks_share_a_name_and_the_links_still_hold(tmp_path):
    hand_out(tmp_path)
    rename_solutions(tmp_path)
    names = [path.name for path in tmp_path.rglob("*.ipynb")]
    assert len(names) == len(set(names))
    assert dead_links(tmp_path) == []
