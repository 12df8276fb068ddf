"""The links, commands and names in the README, docs/ and the teacher's pages. Their examples are doctests."""

import doctest
import inspect
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import pytest
import typer

import brook_logic as bl
from brook_logic.cli import COMMANDS, make_app

ROOT = Path(__file__).parents[1]
README, API = ROOT / "README.md", ROOT / "docs" / "api.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [README, *DOCS, *sorted(ROOT.glob("lessons/teacher/*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.S | re.M)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return FENCE.sub("", read(page))


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def block_commands(page):
    blocks = [text for language, text in FENCE.findall(read(page)) if language in ("sh", "")]
    return [
        shlex.split(line, comments=True) for block in blocks for line in block.splitlines() if line.strip()
    ]


def commands(page):
    spans = re.findall(r"`([^`]+)`", prose(page))
    inline = [span for span in spans if re.match(r"(brook|make|python -m|pytest) ", span)]
    return block_commands(page) + [shlex.split(span) for span in inline]


def brook(arguments, folder):
    command = [sys.executable, "-m", "brook_logic", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@each_page
def test_every_link_leads_to_a_file_and_its_heading(page):
    for link in links(page):
        if not link.startswith("https://"):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link
    for path in re.findall(r"(?:urlpath=(?:lab/tree|voila/render)/|\?path=)([\w./-]+)", read(page)):
        assert (ROOT / path).is_file(), path


def test_the_readme_links_every_page_and_lesson_and_every_picture_is_shown():
    linked = {(ROOT / link).resolve() for link in links(README)}
    assert {*DOCS, *ROOT.glob("lessons/*.ipynb")} - linked <= {ROOT / "lessons" / "00-start.ipynb"}
    shown = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
    assert set(ROOT.glob("docs/pictures/*")) <= shown


@each_page
def test_every_command_names_things_that_exist(page):
    group = typer.main.get_command(make_app())
    targets = re.findall(r"^(\w+):", read(ROOT / "Makefile"), re.M)
    for program, *words in commands(page):
        if program == "make":
            assert words[0] in targets, words
        elif program == "python":
            # An environment made by uv has no pip.
            assert words[0] == "-m" and (words[1] == "pip" or find_spec(words[1])), words
        elif program == "pytest":
            assert all((ROOT / word).exists() for word in words if word.startswith("tests")), words
        else:
            assert program == "brook" and words[0] in COMMANDS, words
            if words[0] not in ("lab", "app"):
                options = {
                    option for parameter in group.commands[words[0]].params for option in parameter.opts
                }
                assert set(re.findall(r"--[\w-]+", " ".join(words))) <= options, words
    extras = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]
    assert set(re.findall(r'(?:"\.\[|--extra )(\w+)', read(page))) <= set(extras)


@pytest.mark.parametrize(
    "words",
    sorted(
        {tuple(words) for page in PAGES for program, *words in block_commands(page) if program == "brook"}
    ),
    ids=" ".join,
)
def test_every_brook_command_in_a_block_runs(words, tmp_path):
    (tmp_path / "handed-in").mkdir()
    shutil.copy(ROOT / "tests/teach/samples/progress-1.json", tmp_path / "handed-in")
    fewer_games = ["--games=10"] if words[0] == "simulate" else []
    assert brook([*words, *fewer_games], tmp_path)


def test_the_readmes_notes_get_the_report_that_it_shows(tmp_path):
    blocks = FENCE.findall(read(README))
    [notes] = [text for _, text in blocks if text.startswith("Ana had")]
    [session] = [text for language, text in blocks if language == "console"]
    command, _, shown = session.partition("\n")
    (tmp_path / "notes.txt").write_text(notes, encoding="utf-8")
    printed = brook(command.removeprefix("$ brook").split(), tmp_path)
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def api_entries():
    """Each name in the first column of a table in the reference: its owner, itself, and its arguments."""
    for heading, rows in re.findall(r"^\| (.*?) \|.*\n\| --- .*\n((?:\|.*\n)+)", read(API), re.M):
        named = heading.partition("`")[2].rstrip("`")
        owner = {"name": "brook_logic", "on a": f"brook_logic.{named}", "in": named}[heading.split(" `")[0]]
        for row in rows.splitlines():
            for name, arguments in re.findall(r"`([\w.]+)(?:\((.*?)\))?`", row.split(" | ")[0]):
                yield owner, name, re.findall(r"(?:^|, )(\w+)", arguments)


def test_the_reference_has_every_public_name_and_the_right_arguments():
    entries = list(api_entries())
    assert set(bl.__all__) - {"Verdict"} == {name for owner, name, _ in entries if owner == "brook_logic"}
    for owner, name, arguments in entries:
        found = resolve_name(f"{owner}.{name}")
        if arguments:
            real = [parameter for parameter in inspect.signature(found).parameters if parameter != "self"]
            assert arguments == real[: len(arguments)], name
