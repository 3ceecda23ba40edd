"""A release's Python interface: listing it, and finding what today's code lacks of it.

It is every public name under `rules`, the names that the docs mention, and whatever the tests,
benchmarks and scripts use of `bot`.
"""

import ast
import importlib
import inspect
import pkgutil
import re
from dataclasses import fields, is_dataclass

# Parameters of the bot's own plumbing, which 1.0.0 only ever passed by place.
_RENAMED = {"1.0.0": {"act": "ctx", "look": "ctx", "kept": "stored", "courier": "outlets"}}
_VARIADIC = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def find(name):
    """The thing at `module:attribute.attribute`. A dataclass's field gives its `Field`."""
    module, _, path = name.partition(":")
    found = importlib.import_module(module)
    for step in filter(None, path.split(".")):
        declared = {it.name: it for it in fields(found)} if is_dataclass(found) else {}
        found = declared[step] if step in declared else getattr(found, step)
    return found


def parameters(thing):
    """Each parameter as `name`, `name=` if it is optional, and `*name` if it is keyword-only."""
    if not getattr(thing, "__module__", "").startswith(("bot", "rules")) or not callable(thing):
        return None
    try:
        listed = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [
        "*" * (it.kind is it.KEYWORD_ONLY) + it.name + "=" * (it.default is not it.empty)
        for it in listed
        if it.kind not in _VARIADIC and it.name != "self"
    ]


def lacking(released, version):
    """The names that are gone, or that no longer take the arguments that they took."""
    faults = []
    for name, old in released.items():
        try:
            new = parameters(find(name))
        except (ImportError, AttributeError):
            faults.append(f"{name} is gone")
            continue
        renamed = _RENAMED.get(version, {}) if name.startswith("bot") else {}
        if None not in (old, new) and not _accepts(new, [renamed.get(it, it) for it in old]):
            faults.append(f"{name} took {old} and takes {new}")
    return faults


def _accepts(new, old):
    def places(listed):
        return [it.rstrip("=") for it in listed if it[0] != "*"]

    def required(listed):
        return {it.lstrip("*") for it in listed if it[-1] != "="}

    keywords = {it.strip("*=") for it in old if it[0] == "*"}
    return (
        places(new)[: len(places(old))] == places(old)
        and keywords <= {it.strip("*=") for it in new}
        and required(new) <= required(old)
    )


def listed(root):
    """The interface of the checkout at `root`, which must be the one that is imported."""
    users = [ast.parse(it.read_text("utf-8")) for it in _users(root)]
    attributes = {it.attr for tree in users for it in ast.walk(tree) if type(it) is ast.Attribute}
    docs = " ".join(it.read_text("utf-8") for it in (root / "docs").glob("*.md"))
    mentioned = set(re.findall(r"`(?:[a-z.]+\.)?([A-Z]\w+)[`.(]", docs))
    attributes |= set(re.findall(r"`[A-Z]\w+\.(\w+)`", docs))
    names = {name for tree in users for name in _used(tree)}
    names |= {it for it in _defined("bot") if it.partition(":")[2] in mentioned}
    names |= set(_defined("rules"))
    for name in [it for it in names if inspect.isclass(find(it))]:
        members = (
            it for it in _members(find(name)) if it in attributes or name.startswith("rules")
        )
        names |= {f"{name}.{member}" for member in members}
    return {name: parameters(find(name)) for name in sorted(names)}


def _users(root):
    return [it for top in ("tests", "benchmarks", "scripts") for it in (root / top).rglob("*.py")]


def _used(tree):
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "bot":
            for alias in node.names:
                try:
                    modules[alias.name] = importlib.import_module(f"{node.module}.{alias.name}")
                    yield f"{node.module}.{alias.name}:"
                except ModuleNotFoundError:
                    yield f"{node.module}:{alias.name}"
    for node in ast.walk(tree):
        module = type(node) is ast.Attribute and modules.get(getattr(node.value, "id", None))
        if module and hasattr(module, node.attr):
            yield f"{module.__name__}:{node.attr}"


def _defined(package):
    """The public names that a package's modules define, or offer in `__all__`."""
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        if "._" in found.name:
            continue
        module = importlib.import_module(found.name)
        names = list(getattr(module, "__all__", ()))
        for node in ast.parse(inspect.getsource(module)).body:
            targets = getattr(node, "targets", [getattr(node, "target", node)])
            stored = (
                it.id for target in targets for it in ast.walk(target) if type(it) is ast.Name
            )
            names += [node.name] if hasattr(node, "name") else stored if node not in targets else ()
        # A single capital is a type variable.
        yield from (f"{module.__name__}:{it}" for it in names if it[0] != "_" and len(it) > 1)


def _members(cls):
    own = [base for base in cls.__mro__ if base.__module__.startswith(("bot", "rules"))]
    names = {name for base in own for name in vars(base)}
    names |= {it.name for it in fields(cls)} if is_dataclass(cls) else set()
    return [name for name in names if name[0] != "_"]
