"""What the site is made of, fetched by npm and pip from wherever this machine is set up to look."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from brook_logic.errors import BrookError

PACKAGES = Path(__file__).with_name("packages.txt")

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# Any one platform would do, since only the Python half of a compiled wheel is used.
_PLATFORMS = ("--platform=manylinux_2_28_x86_64", "--platform=manylinux2014_x86_64")


def unpack_pyodide(folder: Path, cache: Path) -> None:
    """Put the release of Pyodide that the kernel was made for in `folder`."""
    name = f"pyodide-{PYODIDE_VERSION}"
    if not (cache / name).is_dir():
        npm = shutil.which("npm")
        if npm is None:
            raise BrookError(
                "npm is not installed, and Pyodide is an npm package. Install Node.js, which has it."
            )
        _fetch([npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--pack-destination"], cache / name)
    folder.mkdir(parents=True)
    with tarfile.open(cache / name / f"{name}.tgz") as archive:
        for file in _PYODIDE_FILES:
            member = archive.extractfile(f"package/{file}")
            assert member is not None
            (folder / file).write_bytes(member.read())


def listed_wheels(cache: Path) -> list[Path]:
    """A wheel for each line of packages.txt."""
    digest = hashlib.sha256(PACKAGES.read_bytes()).hexdigest()[:12]
    folder = cache / f"wheels-{PYODIDE_PYTHON_VERSION}-{digest}"
    if not folder.is_dir():
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *_PLATFORMS]
        _fetch([*pip, f"--python-version={PYODIDE_PYTHON_VERSION}", "-r", PACKAGES, "--dest"], folder)
    return sorted(folder.glob("*.whl"))


def _fetch(command: Sequence[str | Path], folder: Path) -> None:
    """Run a command whose last option takes a destination. A download that is cut short leaves no folder."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        draft = Path(name, "draft")
        draft.mkdir()
        run([*command, draft])
        draft.rename(folder)


def run(command: Sequence[str | Path], folder: Path | None = None) -> None:
    """Run a command, and show its output only if it fails."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BrookError(f"{done.stdout}{done.stderr}\nThis failed: {' '.join(map(str, command))}")
