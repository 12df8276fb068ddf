"""Lay out a JupyterLite project for the course, and build it."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from brook_logic.errors import BrookError
from brook_logic.jupyter.editions import stamp
from brook_logic.jupyter.handouts import DATA, LAB_SETTINGS, RECORD, START_PAGE, hand_out
from tools.site.downloads import listed_wheels, run, unpack_pyodide
from tools.site.solutions import rename_solutions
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
    # Our extension replaces a browser's stored copy of one of these, unless the student has changed it.
    "brookSite": json.loads(Path(__file__).with_name("first_release.json").read_bytes()),
    "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: {"disablePyPIFallback": True}},
}
# JupyterLite's other pages read their settings from the script element here, so it must stay.
_FRONT_PAGE = f"""<!DOCTYPE html>
<html lang="en">
<title>Brook</title>
<meta http-equiv="refresh" content="0; url=lab/index.html?path={START_PAGE}">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
</html>
"""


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
        (project / "built" / "index.html").write_text(_FRONT_PAGE)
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
    (folder / RECORD).unlink()
    rename_solutions(folder)
    for path in folder.rglob("*.svg"):
        # JupyterLite fails to show a picture whose file has a suit symbol in it, unless that is escaped.
        path.write_bytes(path.read_text(encoding="utf-8").encode("ascii", "xmlcharrefreplace"))
    for path in folder.rglob("*.ipynb"):
        notebook = nbformat.read(path, as_version=4)
        notebook.metadata.update(stamp(notebook), kernelspec=_KERNEL)
        for cell in notebook.cells:
            # There is no server to check a signature, and the pictures of an untrusted cell stay hidden.
            if cell.cell_type == "code":
                cell.metadata.trusted = True
        path.write_text(json.dumps(notebook, ensure_ascii=False), encoding="utf-8")


def _configure(project: Path, front_ends: list[Path]) -> None:
    kernel = Path(sys.prefix, "share", "jupyter", "labextensions", PYODIDE_KERNEL_NPM_NAME)
    ours = DATA / "labextensions" / "brook-logic"
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "settings_overrides": [str(LAB_SETTINGS / "labconfig" / "default_setting_overrides.json")],
        # A widget's two halves must match, so its front end comes from the wheel that the kernel loads.
        "federated_extensions": [str(path) for path in (kernel, ours, *front_ends)],
        "ignore_sys_prefix": ["federated_extensions"],
    }
    page = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _PAGE_SETTINGS}
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    (project / "jupyter-lite.json").write_text(json.dumps(page))
