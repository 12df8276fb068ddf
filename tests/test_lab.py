import json
import os
from pathlib import Path

import pytest
from jupyter_core.application import JupyterApp
from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

from brook_logic.cli import main
from brook_logic.jupyter.handouts import START_PAGE


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Runs `brook lab` up to the launch, and gives the folder and the options that JupyterLab would get."""
    launches = []
    monkeypatch.setattr(LabApp, "launch_instance", lambda options: launches.append((Path.cwd(), options)))
    monkeypatch.setattr(os, "environ", {**os.environ, "JUPYTER_DATA_DIR": str(tmp_path / "data")})

    def run(*arguments, status=0):
        monkeypatch.chdir(tmp_path)
        with pytest.raises(SystemExit) as stop:
            main(["lab", *arguments])
        assert stop.value.code == status
        return launches[-1] if launches else None

    return run


def test_it_opens_the_start_page_of_a_copy_without_the_sources(lab, tmp_path):
    folder, options = lab()
    assert folder == tmp_path / "brook-course"
    assert (folder / START_PAGE).is_file()
    assert (folder / "notebooks/play.ipynb").is_file()
    assert not list(folder.rglob("*.py"))
    assert f"--LabApp.default_url=/lab/tree/{START_PAGE}" in options


def test_a_students_file_is_kept_and_a_deleted_one_comes_back(lab, capsys):
    folder, _ = lab()
    (folder / "notebooks/play.ipynb").write_text("my work")
    (folder / START_PAGE).unlink()
    lab()
    assert (folder / "notebooks/play.ipynb").read_text() == "my work"
    assert (folder / START_PAGE).is_file()
    assert "Kept your own version of 1 file." in capsys.readouterr().out


@pytest.mark.parametrize(
    "arguments",
    [
        ["mine", "--port", "8899", "--no-browser"],
        ["--port", "8899", "mine", "--no-browser"],
        ["--port", "8899", "--no-browser", "mine"],
    ],
)
def test_other_arguments_pass_to_jupyterlab(lab, tmp_path, arguments):
    folder, options = lab(*arguments)
    assert (folder, options[-3:]) == (tmp_path / "mine", ["--port", "8899", "--no-browser"])


def test_a_tilde_that_names_no_home_is_part_of_the_folders_name(lab, tmp_path):
    folder, _ = lab("~no-such-user")
    assert folder == tmp_path / "~no-such-user"


def test_the_users_option_replaces_ours(lab):
    _, options = lab("--LabApp.default_url=/lab")
    assert [option for option in options if "default_url" in option] == ["--LabApp.default_url=/lab"]


def test_a_folder_that_cannot_be_made_gets_one_clear_line(lab, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert lab("file", status=2) is None
    assert "Name a folder that you can write to" in capsys.readouterr().err


def test_a_folder_in_jupyters_own_settings_does_not_replace_ours(lab, tmp_path):
    folder, options = lab()
    (tmp_path / "jupyter_server_config.json").write_text(
        json.dumps({"ServerApp": {"root_dir": str(tmp_path)}})
    )
    for given, served in (([], tmp_path), (options, folder)):
        server = ServerApp(config_dir=str(tmp_path))
        JupyterApp.initialize(server, given)
        assert Path(server.root_dir) == served
