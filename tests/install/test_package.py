"""The package as somebody gets it who has no checkout: from a wheel, and from a git URL."""

import json
import re
import secrets
import shutil
import sys
import textwrap
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from brook_logic.cli import COMMANDS
from brook_logic.jupyter.handouts import RECORD, START_PAGE, hand_out
from tests.browser.confinement import confined_page
from tests.browser.playing import play_round
from tests.install.environments import Environment, files_in, run, uv
from tests.install.studying import LESSON, answer_an_exercise
from tools.browser import Lab, free_port, serving

pytestmark = pytest.mark.install

CASES = Path(__file__).parents[1] / "notes" / "cases"
CLASSROOM = Path(__file__).parents[2] / "docs" / "classroom.md"
_QUIET_LAB = ["--no-browser", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
# As the first release's manual had them. Schools have copied these.
FIRST_HUB_SETTINGS = """
import os
from pathlib import Path

from brook_logic.course import LAB_SETTINGS, hand_out, trust_originals

hand_out(Path.home() / "brook-course")
trust_originals()
os.environ.setdefault("JUPYTER_CONFIG_PATH", str(LAB_SETTINGS))
c.ServerApp.jpserver_extensions.update({"brook_logic.reopening": True})
c.MappingKernelManager.cull_idle_timeout = 600
"""
RUN_NOTEBOOKS = """
import json, pathlib, sys
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
for path in sys.argv[1:]:
    for cell in json.loads(pathlib.Path(path).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            shell.run_cell("".join(cell["source"])).raise_error()
"""
STRAYS = [
    "brook_logic/.DS_Store",
    "brook_logic/__pycache__/cards.cpython-311.pyc",
    "brook_logic/cards.py.orig",
    "brook_logic/widgets/.mypy_cache/cache.json",
    "lessons/.ipynb_checkpoints/00-start-checkpoint.ipynb",
    "lessons/00-start-Copy1.ipynb",
    "lessons/brook-progress.json",
    "lessons/marks.csv",
    "lessons/solutions/brook-progress (1).json",
    "notebooks/Untitled.ipynb",
    "notebooks/last-night.brook",
]


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    """Built by way of the source archive, from a tree that has been worked in."""
    tree = shutil.copytree(clone, tmp_path_factory.mktemp("used") / "tree")
    for stray in STRAYS:
        (tree / stray).parent.mkdir(exist_ok=True)
        (tree / stray).write_text("{}")
    run(sys.executable, "-m", "build", "--no-isolation", cwd=tree)
    [built] = tree.glob("dist/*.whl")
    return built


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, clone, wheel, tmp_path_factory):
    url = wheel.as_uri() if request.param == "wheel" else f"git+{clone.as_uri()}"
    # uv fetches what the package needs, which is slow work for pip, and pip installs the package.
    needs = ("pip", "--requirements", clone / "pyproject.toml", "--extra=lab")
    environment = Environment.create(tmp_path_factory.mktemp(request.param), *needs)
    assert "brook-logic" not in environment.versions()
    environment.pip_install(f"brook-logic[lab] @ {url}")
    return environment


only_from_the_wheel = pytest.mark.parametrize("installed", ["wheel"], indirect=True)


@pytest.fixture(scope="module")
def oldest(clone, wheel, tmp_path_factory):
    """Each package that we name at its lower bound, and all that those need at its latest."""
    needs = ("--resolution=lowest-direct", "--requirements", clone / "pyproject.toml")
    oldest = Environment.create(tmp_path_factory.mktemp("oldest"), *needs, "--extra=lab", "--extra=apps")
    uv("pip", "install", "--python", oldest.folder, "--no-deps", wheel)
    return oldest


@contextmanager
def started(installed, browser, home, program, *arguments):
    port, token = free_port(), secrets.token_hex(16)
    command = [str(installed.scripts / program), *arguments, "--ip=127.0.0.1", f"--port={port}", *_QUIET_LAB]
    variables = {**installed.variables, "JUPYTER_TOKEN": token, "HOME": str(home), "USERPROFILE": str(home)}
    with serving(command, port, home, variables):
        yield Lab(browser, home / "brook-course", f"http://127.0.0.1:{port}", token)


def test_the_wheel_holds_the_package_and_the_course_and_nothing_else(wheel, clone, course):
    package = run("git", "ls-files", "brook_logic", cwd=clone).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert f"brook_logic/handouts/{START_PAGE}" in shipped
    assert shipped == {*package, *(f"brook_logic/handouts/{place}" for place in course)}


def test_the_installed_copy_is_the_one_that_runs(installed):
    place = installed.run("python", "-c", "import brook_logic; print(brook_logic.__file__)")
    assert Path(place.strip()).is_relative_to(installed.folder)


def test_brook_check(installed):
    [result] = json.loads(installed.run("brook", "check", CASES / "forced.txt", "--json"))["results"]
    assert (result["verdict"], result["candidates"], result["proof"]) == ("forced", ["8S"], [3, 4, 5])
    assert "8♠" in installed.run("brook", "check", CASES / "forced.txt")


def test_the_course_is_handed_out(installed, course, tmp_path):
    installed.run("python", "-c", f"from brook_logic.course import hand_out; hand_out({str(tmp_path)!r})")
    assert files_in(tmp_path) == {*course, RECORD}


@only_from_the_wheel
def test_brook_lab_keeps_a_students_work(installed, browser, tmp_path):
    hand_out(tmp_path / "brook-course")
    start = tmp_path / "brook-course" / START_PAGE
    edited = json.loads(start.read_bytes())
    edited["cells"][0]["source"] = "# My own notes"
    start.write_text(json.dumps(edited))
    (tmp_path / "brook-course" / "notebooks" / "play.ipynb").unlink()

    with started(installed, browser, tmp_path, "brook", "lab") as lab:
        assert json.loads(start.read_bytes()) == edited
        opened = lab.open("")
        opened.page.get_by_role("heading", name="My own notes").wait_for()
        play = opened.switch_to("notebooks/play.ipynb").run_all()
        play_round(play.page)
        assert play.faults() == []
        play.close()


def study_on_a_hub(installed, browser, home, settings):
    (home / "jupyter_config_dir").mkdir()
    (home / "jupyter_config_dir" / "jupyter_server_config.py").write_text(settings)
    with started(installed, browser, home, "jupyter-lab", "--allow-root") as lab:
        lesson = lab.open(f"brook-course/{LESSON}", height=1600)
        answer_an_exercise(lesson)
        assert lesson.faults() == []
        lesson.close()


@only_from_the_wheel
def test_the_manuals_settings_for_a_hub_give_a_student_the_course(installed, browser, tmp_path):
    manual = CLASSROOM.read_text(encoding="utf-8")
    [settings] = re.findall(r"# /etc/jupyter/jupyter_server_config.py\n(.*?)```", manual, re.S)
    [start] = re.findall(r'Spawner.default_url = "/lab/tree/(.*)"', manual)
    # Hubs whose home folders are on a network often keep signatures in memory.
    settings = textwrap.dedent(settings) + 'c.NotebookNotary.db_file = ":memory:"'
    study_on_a_hub(installed, browser, tmp_path, settings)
    assert (tmp_path / start).samefile(tmp_path / "brook-course" / START_PAGE)


def test_the_first_manuals_settings_still_do_even_with_the_oldest_packages(oldest, browser, tmp_path):
    study_on_a_hub(oldest, browser, tmp_path, FIRST_HUB_SETTINGS)


def test_the_commands_and_notebooks_run_with_the_oldest_packages(oldest, clone, tmp_path):
    assert oldest.versions()["typer"] == "0.18.0"
    for command in ([], *([name] for name in COMMANDS)):
        assert "Usage: brook" in oldest.run("brook", *command, "--help")
    assert "8♠" in oldest.run("brook", "check", CASES / "forced.txt")
    oldest.run("brook", "simulate", "--games=2")
    oldest.run("brook", "worksheet", "--variants=1", cwd=tmp_path)
    notebooks = [*clone.glob("lessons/solutions/*.ipynb"), clone / "notebooks" / "information.ipynb"]
    oldest.run("python", "-c", RUN_NOTEBOOKS, *notebooks, cwd=tmp_path)


def test_the_extra_apps_is_all_that_an_app_needs(wheel, browser, tmp_path):
    installed = Environment.create(tmp_path / "apps", f"brook-logic[apps] @ {wheel.as_uri()}")
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with serving(
        [str(installed.scripts / "brook"), "app", "play", *options], port, tmp_path, installed.variables
    ):
        page, _ = confined_page(browser, url)
        with page.context:
            page.goto(url)
            page.locator(".brook [data-act=relation]").first.wait_for()
