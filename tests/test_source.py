"""What the source promises its reader: no import cycles, and a docstring on every public class."""

import ast
import graphlib
from itertools import permutations
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for package in ("bot", "cogs", "rules")
    for file in (ROOT / package).rglob("*.py")
}


@pytest.fixture(scope="module")
def trees():
    return {name: ast.parse(file.read_text("utf-8")) for name, file in MODULES.items()}


def imported(tree):
    """Every module of ours that is imported anywhere in the tree, TYPE_CHECKING included."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in inner)


@pytest.mark.parametrize(("one", "other"), list(permutations(("order", "context"))))
def test_no_modules_import_each_other_but_an_order_and_its_context(trees, one, other):
    """Each direction is cut in turn, so a longer ring through the other one still shows."""
    graph = {name: set(imported(tree)) & MODULES.keys() for name, tree in trees.items()}
    graph[f"bot.engine.{one}"].remove(f"bot.engine.{other}")
    assert set(graphlib.TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_every_module_and_public_class_has_a_docstring(trees):
    bare = [
        f"{name}:{getattr(node, 'name', '')}"
        for name, tree in trees.items()
        for node in (tree, *(it for it in tree.body if isinstance(it, ast.ClassDef)))
        if not ast.get_docstring(node) and not getattr(node, "name", "").startswith("_")
    ]
    assert not bare, "\n".join(bare)
