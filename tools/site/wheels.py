"""Wheels that Pyodide can load, and the lock file by which an `import` loads them with no `%pip`."""

import hashlib
import json
import zipfile
from collections.abc import Iterable
from importlib.metadata import Distribution, PathDistribution
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from brook_logic.errors import BrookError

# The first two serve the command line alone, and the kernel brings its own stand-in for the third.
_NOT_NEEDED = {"rich", "typer", "widgetsnbextension"}


def add_wheels(wheels: Iterable[Path], pyodide: Path) -> None:
    """Make these the only packages of the Pyodide in that folder. Its own are on a CDN."""
    lock_file = pyodide / "pyodide-lock.json"
    lock = json.loads(lock_file.read_text(encoding="utf-8"))
    copies = [pure_copy(wheel, pyodide) for wheel in wheels]
    lock["packages"] = lock_entries(copies, lock["info"]["python"])
    lock_file.write_text(json.dumps(lock, indent=1), encoding="utf-8")


def pure_copy(wheel: Path, folder: Path) -> Path:
    """A copy with nothing that the browser's Python cannot use: compiled code, tests, front-end files."""
    name, version, *_ = wheel.name.split("-")
    copy = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel) as old, zipfile.ZipFile(copy, "w") as new:
        for member in old.infolist():
            if _is_used(PurePosixPath(member.filename)):
                new.writestr(member, old.read(member))
    return copy


def _is_used(path: PurePosixPath) -> bool:
    return not (
        path.suffix in (".so", ".c")
        or path.parts[0].endswith(".data")
        or "tests" in path.parts
        or path.parts[:2] == ("brook_logic", "handouts")
    )


def lock_entries(wheels: Iterable[Path], python: str) -> dict[str, dict[str, Any]]:
    """Raises `BrookError` if one of the wheels needs something that is not among them."""
    packages = {wheel: _distribution(wheel) for wheel in wheels}
    versions = {canonicalize_name(package.name): package.version for package in packages.values()}
    entries: dict[str, dict[str, Any]] = {}
    for wheel, package in packages.items():
        needs = {canonicalize_name(need.name): need for need in _needs(package, python)}
        for name, need in needs.items():
            if name not in versions or versions[name] not in need.specifier:
                raise BrookError(
                    f"tools/site/packages.txt: {package.name} needs {need}. List such a version."
                )
        entries[canonicalize_name(package.name)] = {
            "name": canonicalize_name(package.name),
            "version": package.version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "imports": _imports(wheel),
            "depends": sorted(needs),
            "package_type": "package",
            "install_dir": "site",
        }
    return entries


def _distribution(wheel: Path) -> Distribution:
    [about] = [path for path in zipfile.Path(wheel).iterdir() if path.name.endswith(".dist-info")]
    return PathDistribution(about)


def _needs(package: Distribution, python: str) -> list[Requirement]:
    browser = {
        "extra": "",
        "os_name": "posix",
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
    }
    return [
        need
        for need in map(Requirement, package.requires or [])
        if need.name not in _NOT_NEEDED and (need.marker is None or need.marker.evaluate(browser))
    ]


def _imports(wheel: Path) -> list[str]:
    names = (path.name.removesuffix(".py") for path in zipfile.Path(wheel).iterdir())
    return sorted(filter(str.isidentifier, names))
