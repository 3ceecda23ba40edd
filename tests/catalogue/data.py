"""The public data that the catalogue is checked against, where it is at hand."""

import json
import re
import zipfile
from functools import cache
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


@cache
def english(subject):
    return json.loads((DATA / f"5e-SRD-{subject}.json").read_bytes())


@cache
def finnish(path):
    with zipfile.ZipFile(DATA / "LnL-SRD.zip") as archive:
        name = next(name for name in archive.namelist() if name.endswith(f"/{path}"))
        return archive.read(name).decode("utf-8", "replace")


def table_rows(path):
    """The cells of each row of a page's tables, by its first cell."""
    rows = (re.split(r" *\| *", line.strip("| ")) for line in finnish(path).splitlines())
    return {cells[0]: cells[1:] for cells in rows if len(cells) > 1}
