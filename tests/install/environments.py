"""Throwaway Python environments, and commands that are run in them."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


def run(*command, cwd=None, env=None):
    """What the command prints. It must succeed."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def uv(*arguments, **options):
    return run(sys.executable, "-m", "uv", "--no-python-downloads", *arguments, **options)


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@dataclass
class Environment:
    folder: Path

    @classmethod
    def create(cls, folder, *requirements, python=sys.executable):
        uv("venv", "--python", python, folder)
        uv("pip", "install", "--python", folder, *requirements)
        return cls(folder)

    @property
    def scripts(self):
        return self.folder / ("Scripts" if os.name == "nt" else "bin")

    @property
    def variables(self):
        """What activating it would set, with no way back to the checkout."""
        return {"PATH": f"{self.scripts}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}

    def run(self, program, *arguments, cwd=None, **variables):
        env = {**os.environ, **self.variables, **variables}
        return run(self.scripts / program, *arguments, cwd=cwd or self.folder, env=env)

    def pip_install(self, *arguments, cwd=None):
        """With pip itself, for the steps in which pip is what a user or Binder would run."""
        self.run("python", "-m", "pip", "install", "--no-compile", *arguments, cwd=cwd)

    def versions(self):
        listed = uv("pip", "list", "--python", self.folder, "--format=freeze")
        return dict(line.split("==") for line in listed.splitlines())
