"""Lay out a JupyterLite project for the course, and build it."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from brook_logic.course import START_PAGE, hand_out
from brook_logic.errors import BrookError
from tools.site.downloads import listed_wheels, run, unpack_pyodide
from tools.site.wheels import add_wheels

ROOT = Path(__file__).parents[2]
CACHE = ROOT / "build" / "site-downloads"

_MARK = "brook-site.txt"
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_WITH_A_FRONT_END = ("anywidget-", "jupyterlab_widgets-")
_PAGE_SETTINGS = {
    "appName": "Brook",
    "exposeAppInBrowser": True,
    "showLoadingIndicator": True,
    "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: {"disablePyPIFallback": True}},
}


def build_site(site: Path) -> None:
    """Write the site to that folder. An earlier site there is replaced, and only by a whole one."""
    _refuse_other_files(site)
    with tempfile.TemporaryDirectory() as name:
        project = Path(name)
        wheels = listed_wheels(CACHE)
        unpack_pyodide(project / "static" / "pyodide", CACHE)
        add_wheels([*wheels, _our_wheel(project / "dist")], project / "static" / "pyodide")
        _add_course(project / "files")
        _configure(project, [wheel for wheel in wheels if wheel.name.startswith(_WITH_A_FRONT_END)])
        run([sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=built"], project)
        (project / "built" / _MARK).write_text("The next build replaces this whole folder.\n")
        # Without this, GitHub Pages turns the Markdown files into pages and leaves out some others.
        (project / "built" / ".nojekyll").touch()
        if site.exists():
            shutil.rmtree(site)
        shutil.move(project / "built", site)


def _refuse_other_files(site: Path) -> None:
    is_empty = not site.exists() or (site.is_dir() and not any(site.iterdir()))
    if not is_empty and not (site / _MARK).is_file():
        raise BrookError(f"{site} is not an earlier site, and a build would replace it. Name a new folder.")


def _our_wheel(folder: Path) -> Path:
    run([sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"], ROOT)
    [wheel] = folder.glob("*.whl")
    return wheel


def _add_course(folder: Path) -> None:
    hand_out(folder)
    for path in folder.rglob("*.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        notebook.metadata.kernelspec = _KERNEL
        for cell in notebook.cells:
            # There is no server to check a signature, and the pictures of an untrusted cell stay hidden.
            if cell.cell_type == "code":
                cell.metadata.trusted = True
        path.write_text(json.dumps(notebook, ensure_ascii=False), encoding="utf-8")


def _configure(project: Path, front_ends: list[Path]) -> None:
    kernel = Path(sys.prefix, "share", "jupyter", "labextensions", PYODIDE_KERNEL_NPM_NAME)
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        # A widget's two halves must match, so its front end comes from the wheel that the kernel loads.
        "federated_extensions": [str(path) for path in (kernel, *front_ends)],
        "ignore_sys_prefix": ["federated_extensions"],
    }
    page = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _PAGE_SETTINGS}
    _write_json(project / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    _write_json(project / "jupyter-lite.json", page)
    _write_json(project / "workspaces" / "default.jupyterlab-workspace", _first_workspace())


def _first_workspace() -> object:
    """The start page, for a first visit. On a later one, students find the tabs that they left open."""
    tab = f"notebook:{START_PAGE}"
    layout = {
        "main": {"dock": {"type": "tab-area", "currentIndex": 0, "widgets": [tab]}, "current": tab},
        "left": {"collapsed": False, "current": "filebrowser"},
    }
    return {
        "data": {"layout-restorer:data": layout, tab: {"data": {"path": START_PAGE, "factory": "Notebook"}}},
        "metadata": {"id": "default"},
    }


def _write_json(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content), encoding="utf-8")
