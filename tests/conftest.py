import gc

pytest_plugins = ["tests.databases", "tests.room"]


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the collector need not walk it again and again."""
    gc.freeze()
