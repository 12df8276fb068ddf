import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.install.environments import Environment, run

ROOT = Path(__file__).parents[2]
_GIT = ("git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
# The part of the image that the course relies on. The versions are read from repo2docker's own lock file.
IMAGE_PACKAGES = {
    "ipykernel",
    "ipython",
    "ipywidgets",
    "jupyter-client",
    "jupyter-core",
    "jupyter-server",
    "jupyterlab",
    "jupyterlab-server",
    "jupyterlab-widgets",
    "nbclient",
    "nbformat",
    "notebook",
    "pip",
    "tornado",
    "traitlets",
    "widgetsnbextension",
}


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A new git repository that holds the work tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    run(*_GIT, "init", folder)
    listed = run(
        *_GIT, f"--work-tree={ROOT}", "ls-files", "--others", "--exclude-standard", "-z", ROOT, cwd=folder
    )
    for name in filter(None, listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    run(*_GIT, "add", "--all", cwd=folder)
    run(*_GIT, "commit", "--no-verify", "--message=The work tree", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def course(clone):
    """The files that a student should get: all of the repository's lessons and notebooks, but no sources."""
    return set(run("git", "ls-files", "lessons", "notebooks", ":!*/sources/*", cwd=clone).splitlines())


@pytest.fixture(scope="session")
def repo2docker(tmp_path_factory):
    return Environment.create(tmp_path_factory.mktemp("repo2docker"), "jupyter-repo2docker")


@pytest.fixture(scope="session")
def python_version(clone):
    return (clone / "binder" / "runtime.txt").read_text().strip().removeprefix("python-")


@pytest.fixture(scope="session")
def image_versions(repo2docker, python_version):
    [lock] = repo2docker.folder.rglob(f"environment.py-{python_version}-linux-64.lock")
    locked = re.findall(r"/([\w-]+)-([\d.]+)-\w+\.conda", lock.read_text())
    versions = {name.replace("_", "-"): version for name, version in locked}
    return {name: versions[name] for name in IMAGE_PACKAGES}


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def image(clone, home, image_versions, python_version, tmp_path_factory):
    pins = [f"{name}=={version}" for name, version in image_versions.items()]
    image = Environment.create(tmp_path_factory.mktemp("image"), *pins, python=find_python(python_version))
    image.pip_install("-r", "binder/requirements.txt", cwd=clone)
    image.run(clone / "binder" / "postBuild", cwd=clone, JUPYTER_DATA_DIR=str(home / "data"))
    return image


def find_python(version):
    """That version if this machine has it, and otherwise the one that runs the tests."""
    command = [sys.executable, "-m", "uv", "python", "find", "--no-python-downloads", "--no-project", version]
    found = subprocess.run(
        command, env={**os.environ, "PYENV_VERSION": version}, capture_output=True, text=True
    )
    return found.stdout.strip() or sys.executable
