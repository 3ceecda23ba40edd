import io
import logging
import os
import shutil
from pathlib import Path

import pytest

from bot import settings
from bot.cli import books
from bot.problem import Problem
from bot.store import address

SAVED = "# Äijän botti\r\nDISCORD_TOKEN = 'a.b.c' \r\n\r\nCOMMAND_NAMES=FI\r\nlog_level=debug"


def test_the_example_file_gives_the_defaults_and_names_every_setting(env_file):
    defaults = settings.load()
    shutil.copy(Path(__file__).parents[2] / ".env.example", env_file)
    assert settings.load() == defaults
    assert all(f"\n{name}=" in env_file.read_text() for name in settings.NAMES)
    assert (defaults.token, defaults.finnish_names, defaults.shard_ids) == (None, False, None)
    file = address.file(address.parse(defaults.database_url))
    assert file == settings.data_folder() / "paukku.db"


@pytest.mark.parametrize(
    "saved",
    [
        *(SAVED.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        f"\ufeff{SAVED}".encode("utf-16-be"),
        SAVED.encode() + "\r\n# pöytä".encode("cp1252"),
    ],
    ids=["utf-8", "bom", "utf-16", "ansi", "utf-16-be", "two editors"],
)
def test_the_file_is_read_however_notepad_saved_it(env_file, saved):
    env_file.write_bytes(saved)
    found = settings.load()
    assert (found.token, found.finnish_names, found.log_level) == ("a.b.c", True, logging.DEBUG)


def test_the_environment_wins_over_the_file(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=from.the.file\nDISCORD_GUILD_ID=5")
    monkeypatch.setenv("DISCORD_TOKEN", "Bot from.the.environment\n")
    assert (settings.load().token, settings.load().guild_id) == ("from.the.environment", 5)


def test_a_password_is_taken_as_written_and_never_shown(env_file):
    env_file.write_text("DATABASE_URL=postgres://me:${hunter2}@localhost/db\nDISCORD_TOKEN=hunter2")
    assert address.parse(settings.load().database_url).password == "${hunter2}"
    assert "hunter2" not in repr(settings.load())


@pytest.mark.parametrize("typed", ["0,2,3", "3 2 0", "0, 2 - 3", "0,0,2-3,"])
def test_shards_are_a_list_or_ranges(env_file, typed):
    env_file.write_text(f"SHARD_COUNT=4\nSHARD_IDS={typed}")
    assert settings.load().shard_ids == [0, 2, 3]


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("DISCORD_TOKEN=my token", "DISCORD_TOKEN"),
        ("DISCORD_GUILD_ID=My server", "DISCORD_GUILD_ID"),
        ("COMMAND_NAMES=sv", "COMMAND_NAMES"),
        ("LOG_LEVEL=loud", "LOG_LEVEL"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        ("SHARD_COUNT=²", "SHARD_COUNT"),
        ("SHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "SHARD_IDS must list shards from 0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=1-0", "SHARD_IDS"),
        ("SHARD_COUNT=2\nSHARD_IDS=,", "SHARD_IDS"),
        ("LOG_LEVEL=info\n\njust.a.token", "Line 3 .* NAME=value"),
        ('DATABASE_URL="sqlite:///a.db', "Line 1 .* NAME=value"),
        ("LOG_LEVEL=info\nA\0=\0", "mixes encodings"),
    ],
)
def test_a_bad_value_is_refused_by_name(env_file, saved, said):
    env_file.write_text(saved, encoding="utf-8")
    with pytest.raises(Problem, match=said):
        settings.load()


def test_setup_saves_its_answers_and_keeps_the_rest(paukku, env_file, monkeypatch):
    env_file.write_text(SAVED, encoding="utf-16", newline="")
    monkeypatch.setattr("sys.stdin", io.StringIO(' "new.secret.token" \nen\n'))
    assert "secret" not in paukku("setup")
    found = settings.load()
    assert (found.token, found.finnish_names) == ("new.secret.token", False)
    assert found.log_level == logging.DEBUG
    assert "# Äijän botti" in env_file.read_text(encoding="utf-8")
    assert "a.b.c" not in env_file.read_text(encoding="utf-8")
    assert os.name != "posix" or env_file.stat().st_mode & 0o077 == 0


def test_setup_replaces_a_token_saved_in_lower_case(paukku, env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=old.first.token\ndiscord_token=old.second.token")
    monkeypatch.setattr("sys.stdin", io.StringIO("new.secret.token\nfi\n"))
    paukku("setup")
    assert env_file.read_text() == "DISCORD_TOKEN=new.secret.token\nCOMMAND_NAMES=fi\n"


@pytest.mark.parametrize(("answer", "downloads"), [("", 0), ("\n", 0), ("n\n", 0), ("Y\n", 1)])
def test_setup_downloads_the_rule_books_only_if_asked_to(paukku, monkeypatch, answer, downloads):
    calls = []
    monkeypatch.setattr(books, "install", lambda: calls.append(settings.load().token))
    monkeypatch.setattr("sys.stdin", io.StringIO(f"a.b.c\nen\n{answer}"))
    paukku("setup")
    assert calls == ["a.b.c"] * downloads


def test_setup_keeps_what_is_answered_with_enter(paukku, env_file, monkeypatch):
    env_file.write_text(SAVED, encoding="utf-8", newline="")
    before = settings.load()
    monkeypatch.setattr("sys.stdin", io.StringIO("\n\n"))
    paukku("setup")
    assert settings.load() == before


@pytest.mark.parametrize("typed", ["", "123456789\nen\n", "a.b.c\nsv\n"])
def test_setup_saves_nothing_after_a_bad_answer(refused, env_file, monkeypatch, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert "nothing was saved" in refused("setup")
    assert not env_file.exists()
