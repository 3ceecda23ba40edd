"""`paukku run` and `paukku doctor` in their own process, against the stand-in."""

import asyncio
import os
import re
import signal

import pytest
from discord import Permissions

from bot.store import address, sqlite
from tests.databases import sqlite_url
from tests.standin import APPLICATION, GUILD, TOKEN, Seat

AINO = Seat(user=1, name="Salainen Aino")


@pytest.fixture
def _forks(discord):
    """For a test that is not about how Python itself starts or ends."""
    discord.forks = True


async def test_the_bot_answers_and_logs_an_invite_with_the_fewest_permissions(
    discord, empty_database_url
):
    bot = await discord.start(empty_database_url, faces=[4, 6])
    assert "11" in (await discord.slash(AINO, "roll", dice="2d6+1").shown()).content
    [link] = re.findall(r"https://\S+/authorize\S+", bot.log)
    assert f"client_id={APPLICATION}&scope=bot+applications.commands" in link
    asked = Permissions(int(link.partition("permissions=")[2]))
    assert {name for name, is_asked in asked if is_asked} == {
        "read_messages", "send_messages", "send_messages_in_threads", "embed_links",
        "attach_files", "connect", "pin_messages", "read_message_history",
    }  # fmt: skip


@pytest.mark.usefixtures("_forks")
async def test_with_a_token_and_no_command_the_bot_runs_and_backs_up(discord, tmp_path):
    bot = discord.launch(sqlite_url(tmp_path / "paukku.db"))
    await bot.until(lambda: discord.gateway.sessions)
    await bot.logged("Backed up")
    assert len(list(sqlite.backup_folder(tmp_path / "paukku.db").glob("paukku-daily-*.db"))) == 1


async def test_a_rejected_token_is_said_in_plain_words(discord, database_url):
    bot = discord.launch(database_url, "run", DISCORD_TOKEN="wrong.secret.token")
    assert await bot.exited() == 2
    assert bot.log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert not re.search("Traceback|secret|Unclosed", bot.log)


@pytest.mark.usefixtures("_forks")
@pytest.mark.parametrize("close_code", [4004, None], ids=["told", "the close code is lost"])
async def test_a_token_that_is_reset_meanwhile_stops_the_bot(discord, database_url, close_code):
    bot = await discord.start(database_url)
    await discord.reset_token(close_code)
    assert await bot.exited() == 2
    assert "rejected DISCORD_TOKEN" in bot.log


@pytest.mark.usefixtures("_forks")
async def test_the_bot_waits_for_a_discord_that_is_down_at_the_start(discord, database_url):
    discord.rest.fail("me", 503)
    discord.rest.fail("register", 50001)
    bot = await discord.start(database_url)
    assert "Can't reach Discord (DiscordServerError: HTTP 503, code 0). Trying again" in bot.log
    assert "4" in (await discord.slash(AINO, "roll", dice="2+2").shown()).content
    assert await bot.stop() == 0


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_request_to_stop_finishes_what_is_in_flight(discord, database_url, number):
    bot = await discord.start(database_url)
    discord.rest.delays["callback"] = 0.5
    discord.rest.fail("callback", 429, times=5)  # so that only a bot still running can answer
    rolls = [discord.slash(Seat(user=n), "roll", dice="1d6") for n in range(1, 6)]
    await bot.until(lambda: len(discord.rest.called("callback")) >= len(rolls))
    assert await bot.stop(number) == 0
    assert all(roll.message for roll in rolls)
    assert "Traceback" not in bot.log


async def test_the_bot_can_be_stopped_while_it_logs_in(discord, database_url):
    discord.rest.delays["me"] = 60
    bot = discord.launch(database_url, "run")
    await bot.until(lambda: discord.rest.called("me"))
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


@pytest.mark.usefixtures("_forks")
async def test_commands_are_registered_only_when_they_changed(discord, database_url):
    async def registers(**settings):
        before = len(discord.rest.called("register"))
        bot = await discord.start(database_url, **settings)
        await bot.until(lambda: re.search("Registered|are up to date", bot.log))
        await bot.stop()
        return len(discord.rest.called("register")) > before

    assert await registers()
    [roll] = [command for command in discord.rest.commands[None] if command["name"] == "roll"]
    assert roll["name_localizations"]["fi"] == "heitä"
    assert not await registers()
    discord.rest.commands[None].remove(roll)
    assert await registers()
    assert await registers(COMMAND_NAMES="fi")


@pytest.mark.usefixtures("_forks")
async def test_an_unexpected_failure_to_register_the_commands_is_logged(discord, database_url):
    discord.rest.commands[None] = [{"id": "1"}]
    bot = await discord.start(database_url)
    await bot.logged("Can't register the commands.")
    assert "KeyError" in bot.log


@pytest.mark.usefixtures("_forks")
async def test_a_development_server_has_the_commands_only_while_it_is_named(discord, database_url):
    bot = await discord.start(database_url, DISCORD_GUILD_ID=GUILD)
    await bot.logged("Registered")
    assert list(discord.rest.commands) == [GUILD]
    await bot.stop()
    await (await discord.start(database_url)).logged("Registered")
    assert discord.rest.commands[None]
    assert discord.rest.commands[GUILD] == []


@pytest.mark.usefixtures("_forks")
async def test_shards_share_a_database_and_only_the_first_registers(discord, empty_database_url):
    first, second = await asyncio.gather(
        *(discord.start(empty_database_url, SHARD_COUNT=3, SHARD_IDS=ids) for ids in ("0", "1,2"))
    )
    for shard in range(3):
        seat = Seat(user=1, guild=(300 + shard) << 22, channel=shard + 1)
        assert "4" in (await discord.slash(seat, "roll", dice="2+2").shown()).content
    await first.logged("Registered")
    assert len(discord.rest.called("list_commands")) == 1
    assert (first.log + second.log).count("Migrated") == 1


async def test_even_a_debug_log_holds_no_secret_and_nothing_that_players_wrote(
    discord, database_url
):
    url = address.parse(database_url)
    if not address.file(url):
        url = url.set(password=url.password or "hunter2")
    bot = await discord.start(url.render_as_string(hide_password=False), LOG_LEVEL="DEBUG")
    discord.rest.fail("callback", 429)
    await discord.slash(AINO, "roll", dice="1d6", label="Salainen suunnitelma").shown()
    await discord.slash(AINO, "roll", dice="Salainen virhe").shown()
    discord.rest.fail("callback", 10062)
    lost = discord.slash(AINO, "roll", dice="1d6", label="Salainen myöhästyjä")
    await lost.until(lambda: lost.calls)
    await bot.stop()
    assert "rate limited" in bot.log
    assert not [x for x in ("Salainen", TOKEN, "token-", url.password) if x and x in bot.log]


async def test_doctor_checks_everything_and_prints_the_invite_link(discord, empty_database_url):
    doctor = discord.launch(empty_database_url, "doctor")
    assert await doctor.exited() == 0
    found = [line.split()[:2] for line in doctor.log.splitlines()]
    assert found == [["ok", "settings:"], ["ok", "database:"], ["ok", "token:"]]
    assert f"client_id={APPLICATION}" in doctor.log
    assert not discord.gateway.sessions


@pytest.mark.usefixtures("_forks")
async def test_doctor_reports_every_fault_at_once(discord, tmp_path):
    (tmp_path / "notes.db").write_bytes(os.urandom(5000))
    doctor = discord.launch(sqlite_url(tmp_path / "notes.db"), "doctor", DISCORD_TOKEN="a.b.c")
    assert await doctor.exited() == 2
    assert re.search("FAILED database: .*not a database", doctor.log)
    assert "FAILED token: Discord rejected" in doctor.log


@pytest.mark.parametrize("typed", ["general", "https://discord.com/channels/1", "0", "١٢"])
def test_doctor_refuses_what_is_no_channel(refused, typed):
    assert "Copy Link" in refused("doctor", "--channel", typed)
