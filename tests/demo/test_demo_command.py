import os
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest

from bot.cli import main
from bot.registry import GAMES

DEMO = ("-m", "bot", "demo")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and sh")


def refusal(capsys, *arguments):
    assert main(["demo", *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    return line


def test_every_game_has_a_demo(capsys):
    offered = refusal(capsys, "--game", "chess")
    assert [it for it in GAMES if it not in offered] == []


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--game", "chess"], "astraterra"),
        (["--language", "sv"], "fi"),
        (["--port", "65536"], "from 1 to 65535"),
        (["--port", "eighty"], "from 1 to 65535"),
    ],
)
def test_a_wrong_option_is_refused_with_what_would_do(capsys, arguments, advice):
    assert advice in refusal(capsys, *arguments)


def test_a_missing_extra_is_named(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "markdown_it", None)
    assert ".[demo]" in refusal(capsys)


def test_a_busy_port_is_refused_and_leaves_nothing_behind(capsys, monkeypatch, scratch):
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.setattr("bot.hosting.logs.configure", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(capsys, "--port", str(port))
    assert not list(scratch.iterdir())


@posix_only
@pytest.mark.parametrize(
    ("request_to_stop", "options", "language"),
    [
        (signal.SIGINT, (), "C.UTF-8"),
        (signal.SIGTERM, ("--no-browser", "--language", "en", "--game", "d20"), "fi_FI.UTF-8"),
    ],
    ids=["as it is", "options overrule the browser and the system's language"],
)
def test_stopping_is_quiet_and_removes_the_database(
    launch, scratch, request_to_stop, options, language
):
    browser = {"BROWSER": "echo opened %s"} if options else {}
    running = launch(*DEMO, *options, LANG=language, **browser)
    assert running.said.startswith("The demo is ready")
    assert list(scratch.glob("*/demo.db"))
    running.process.send_signal(request_to_stop)
    assert running.process.stdout.read() == "Ctrl-C stops it. Nothing is saved.\n"
    assert running.process.wait() == 0
    assert not list(scratch.iterdir())


@posix_only
def test_the_browser_opens_on_the_chosen_port_in_the_systems_language(launch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    running = launch(*DEMO, "--port", str(port), BROWSER="echo opened %s", LANG="fi_FI.UTF-8")
    assert running.said.startswith("Demo on valmis")
    assert urlsplit(running.address).port == port
    assert f"opened {running.address}\n" in running.process.stdout
