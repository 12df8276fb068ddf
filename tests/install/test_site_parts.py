"""The parts of the site's build that need no download."""

import hashlib
import zipfile

import pytest

from brook_logic.errors import BrookError
from tests.install.wheel_files import make_wheel
from tools.site.building import build_site
from tools.site.downloads import unpack_pyodide
from tools.site.wheels import lock_entries, pure_copy


def test_a_pure_copy_keeps_only_what_a_browser_can_use(tmp_path):
    files = [
        "fast/a.py",
        "fast/a.c",
        "fast/a.cpython-314.so",
        "fast/tests/test_a.py",
        "fast-1.data/data/a.js",
    ]
    copy = pure_copy(make_wheel(tmp_path, "fast", "1", files=files), tmp_path)
    assert copy.name == "fast-1-py3-none-any.whl"
    with zipfile.ZipFile(copy) as archive:
        about = [f"fast-1.dist-info/{name}" for name in ("METADATA", "WHEEL", "RECORD")]
        assert archive.namelist() == [*about, "fast/a.py"]


def test_the_lock_names_what_a_package_needs_in_a_browser(tmp_path):
    needs = [
        "Two_Words>=2",
        "a; sys_platform != 'emscripten'",
        "b; extra == 'test'",
        "c; python_version < '3.12'",
    ]
    first = make_wheel(tmp_path, "first", "1", needs, ["First/__init__.py", "single.py"])
    entry = lock_entries([first, make_wheel(tmp_path, "two_words", "2")], "3.14.2")["first"]
    assert (entry["depends"], entry["imports"]) == (["two-words"], ["First", "single"])
    assert entry["sha256"] == hashlib.sha256(first.read_bytes()).hexdigest()


@pytest.mark.parametrize("other", [("second", "1"), ("third", "2")])
def test_a_missing_or_outdated_package_stops_the_build(tmp_path, other):
    wheels = [make_wheel(tmp_path, "first", "1", ["second>=2"]), make_wheel(tmp_path, *other)]
    with pytest.raises(BrookError, match="first needs second>=2"):
        lock_entries(wheels, "3.14.2")


@pytest.mark.parametrize("target", [".", "marks.csv"])
def test_a_build_replaces_nothing_but_an_earlier_site(tmp_path, target):
    (tmp_path / "marks.csv").write_text("kept")
    with pytest.raises(BrookError, match="not an earlier site"):
        build_site(tmp_path / target)
    assert (tmp_path / "marks.csv").read_text() == "kept"


def test_without_npm_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BrookError, match="Install Node"):
        unpack_pyodide(tmp_path / "pyodide", tmp_path / "cache")
