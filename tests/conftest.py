import gc
import os
import sys
import uuid

import pytest

# Container images often turn bytecode off, and then every run and every bot that a test starts
# would compile the whole source again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

_FIXTURES = "tests.databases", "tests.room"
pytest.register_assert_rewrite(*_FIXTURES)


def pytest_configure(config):
    if not config.getoption("numprocesses"):  # The process that only deals out tests needs no bot.
        for fixtures in _FIXTURES:
            config.pluginmanager.import_plugin(fixtures)
    config.addinivalue_line("markers", "threads: the room's database jobs run in their own threads")
    gc.set_threshold(50_000)  # At the usual 700, a tenth of the time goes to collecting.


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of a bot's own process mostly wait for it."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the collector need not walk it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keeps a developer's own database and rule books away from every test."""
    home = tmp_path_factory.getbasetemp() / uuid.uuid4().hex
    monkeypatch.setenv("XDG_DATA_HOME", str(home))  # for the bots that tests start
    monkeypatch.setattr("bot.settings.data_folder", lambda: home / "paukku")
    return home / "paukku"
