import gc
import uuid

import pytest

from bot import settings

pytest_plugins = ["tests.databases", "tests.room"]


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the collector need not walk it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keeps a developer's own database and rule books away from every test."""
    home = tmp_path_factory.getbasetemp() / uuid.uuid4().hex
    monkeypatch.setenv("XDG_DATA_HOME", str(home))  # for the bots that tests start
    monkeypatch.setattr(settings, "data_folder", lambda: home / "paukku")
    return home / "paukku"
