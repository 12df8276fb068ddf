from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(autouse=True)
def callbacks_raise(monkeypatch):
    """Outside a kernel, ipywidgets logs an error in a callback and goes on. Make it fail the test."""

    def show_traceback():
        raise

    monkeypatch.setattr(
        "ipywidgets.widgets.widget.get_ipython", lambda: SimpleNamespace(showtraceback=show_traceback)
    )
