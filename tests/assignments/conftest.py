from pathlib import Path

import pytest

from brook_logic.teach.assignments.reading import open_assignment


@pytest.fixture(scope="session")
def sample_file():
    return Path(__file__).parent / "samples" / "assignment-1.toml"


@pytest.fixture(scope="session")
def sample(sample_file):
    return open_assignment(sample_file)
