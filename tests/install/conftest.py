import shutil
from pathlib import Path

import pytest

from tests.install.environments import run

ROOT = Path(__file__).parents[2]
_GIT = ("git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")


@pytest.fixture(scope="module")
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


@pytest.fixture(scope="module")
def course(clone):
    """The files that a student should get: all of the repository's lessons and notebooks, but no sources."""
    return set(run("git", "ls-files", "lessons", "notebooks", ":!*/sources/*", cwd=clone).splitlines())
