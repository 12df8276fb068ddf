import pytest

from brook_logic.teach.progress.file_store import PLACE_VARIABLE


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    """Each test has a progress file of its own, which does not exist yet."""
    path = tmp_path / "brook-progress.json"
    monkeypatch.setenv(PLACE_VARIABLE, str(path))
    return path
