"""Throwaway Python environments, and commands that are run in them."""

import ast
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# pip's option: uv's variable, and what goes between its values.
_UV_VARIABLES = {
    "index-url": ("UV_INDEX_URL", " "),
    "extra-index-url": ("UV_EXTRA_INDEX_URL", " "),
    "find-links": ("UV_FIND_LINKS", ","),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "cert": ("SSL_CERT_FILE", " "),
    "proxy": ("ALL_PROXY", " "),
}


def run(*command, cwd=None, env=None):
    """What the command prints. It must succeed."""
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def uv(*arguments):
    env = {**uv_settings(_pip_config()), **os.environ}
    return run(sys.executable, "-m", "uv", "--no-python-downloads", *arguments, env=env)


@cache
def _pip_config():
    return run(sys.executable, "-m", "pip", "config", "list")


def uv_settings(pip_config):
    """Variables that send uv where `pip config list` says that pip goes. uv reads none of pip's settings."""
    pip = dict(line.split("=", 1) for line in pip_config.splitlines())
    # Like pip, take the best version on any index.
    settings = {"UV_INDEX_STRATEGY": "unsafe-best-match"}
    for section in ("global", "install", ":env:"):
        for option, (variable, separator) in _UV_VARIABLES.items():
            if value := ast.literal_eval(pip.get(f"{section}.{option}", "''")):
                settings[variable] = separator.join(value.split())
    return settings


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
