"""The install tests fetch from the index that pip is set up for, although uv does the fetching."""

import os

from tests.install import environments
from tests.install.environments import Environment, uv_settings
from tests.install.wheel_files import make_wheel


def test_a_variable_overrules_the_install_section_which_overrules_the_global_one():
    settings = uv_settings(
        ":env:.index-url='file:///a'\nglobal.index-url='file:///b'\ninstall.index-url='file:///c'\n"
        "global.find-links='/d'\ninstall.find-links='\\n/e\\n/f'\n"
    )
    assert (settings["UV_INDEX_URL"], settings["UV_FIND_LINKS"]) == ("file:///a", "/e,/f")


def test_a_package_comes_from_pips_index(tmp_path, monkeypatch):
    project = tmp_path / "index" / "sample"
    project.mkdir(parents=True)
    wheel = make_wheel(project, "sample", "7", tag="py3-none-any")
    (project / "index.html").write_text(f'<a href="{wheel.name}">{wheel.name}</a>')
    for name in [name for name in os.environ if name.startswith("UV_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setattr(environments, "_pip_config", lambda: f"global.index-url='{project.parent.as_uri()}'")
    assert Environment.create(tmp_path / "new", "sample").versions() == {"sample": "7"}
