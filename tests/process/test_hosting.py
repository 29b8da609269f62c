import asyncio
import shutil
import signal
import sqlite3
import ssl
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import discord as discord_py
import psutil
import pytest

from tests.support.loopback import HANG, TOKEN, Fault
from tests.support.payloads import DM_OFFSET, ENTRY_POINT, application


async def logs(host, text):
    await host.discord.until(lambda: text in host.log.read_text())
    return host.log.read_text()


def one_sentence(result, says):
    code, output = result
    [sentence] = [line for line in output.splitlines() if " INFO " not in line]
    assert code != 0
    assert says in sentence
    assert "sekrit" not in output


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "sekrit"}, "does not accept DISCORD_TOKEN"),
        ({"LOG_LEVEL": "loud", "DISCORD_TOKEN": "sekrit"}, "LOG_LEVEL is not valid"),
        ({"DATABASE_PATH": "."}, "Cannot write the database"),
        ({"DATABASE_PATH": "~no-such-user/b.db"}, "~no-such-user"),
    ],
)
async def test_a_bad_start_is_one_sentence(host, settings, says):
    one_sentence(await host.command("run", **settings), says)


async def test_first_start_then_a_second_process_then_sigterm(host, discord):
    (host.folder / ".env").write_text(f'\ufeffDISCORD_TOKEN = "Bot {TOKEN}"\r\n')
    await host.start(DISCORD_TOKEN="")
    assert "fire" in [command["name"] for command in await discord.until(lambda: discord.commands)]
    assert "oauth2/authorize?client_id=900" in host.log.read_text()
    assert not any(
        file.stat().st_mode & 0o077
        for file in host.database.parent.rglob("*")
        if "partial" not in str(file)
    )
    one_sentence(await host.command("run"), "Another battleship process")

    first, _ = await host.game()
    discord.faults.append(Fault("callback", HANG))
    await discord.send(host.shot(first, "A1"))
    await discord.until(host.moves)
    assert await host.stop(signal.SIGTERM) == 0
    assert "Traceback" not in host.log.read_text()


async def test_with_nothing_listening_it_keeps_trying_and_still_stops_cleanly(host, discord):
    await discord.close()
    await host.start(wait=False)
    await discord.until(lambda: host.log.read_text().count("will try again") >= 2)
    assert await host.stop(signal.SIGTERM) == 0


async def test_a_killed_bot_leaves_no_worker_and_the_computer_moves_afterwards(host, discord):
    await host.start()
    await discord.ask(discord.slash(1, "challenge", level="hard"))
    await discord.ask(discord.press(1, await discord.sees("Your fleet", 1 + DM_OFFSET), "ready"))
    await discord.sees("coin toss")
    await discord.ask(host.shot(1, "A1"))
    workers = await discord.until(psutil.Process(host.process.pid).children)
    await host.stop()
    await discord.until(lambda: not any(map(is_alive, workers)))

    await host.start()
    assert "Computer fires at" in (await discord.sees("Player1 fires at A1"))["content"]


@pytest.mark.parametrize(
    ("modules", "spared"),
    [
        ("bot.cli.run", {"numpy"}),
        (
            "bot.cli, bot.core.orphans, bot.computer.opponent, bot.computer.review, "
            "bot.drawing.pictures.oceans, bot.features.review.messages.picture, "
            "bot.features.guides.sheet, bot.features.daily.service.trial",
            {"asyncio", "discord", "pydantic"},
        ),
    ],
    ids=["bot", "worker"],
)
def test_a_process_spends_no_memory_on_the_others_libraries(modules, spared):
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not spared.intersection(loaded)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_catalogues_and_migrations_are_in_folders_that_ship_whole():
    root = Path(__file__).parents[2]
    build = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    # With no filter, Hatch takes every file of a package that git does not ignore.
    assert build.keys() == {"targets"}
    assert build["targets"]["wheel"] == {"packages": ["bot", "cogs"]}
    assert "bot" in build["targets"]["sdist"]["only-include"]
    assert "COPY bot bot" in (root / "Dockerfile").read_text("utf-8")
    ignored = (root / ".dockerignore").read_text("utf-8").splitlines()
    assert {line for line in ignored[ignored.index("!bot") :] if line[0] != "!"} == {
        "**/__pycache__"
    }
    assert any(root.glob("bot/catalogues/*.po"))
    assert any(root.glob("bot/core/migrations/*.sql"))


async def test_a_newer_database_is_left_alone(host):
    host.database.parent.mkdir()
    with closing(sqlite3.connect(host.database)) as db:
        db.executescript("CREATE TABLE later (x); PRAGMA user_version = 999")
    before = host.database.read_bytes()
    one_sentence(await host.command("run"), "newer release")
    assert host.database.read_bytes() == before


async def test_doctor_says_how_to_fix_each_finding(host, discord):
    code, report = await host.command("doctor")
    assert code == 0, report
    assert "Harbour: has every permission" in report

    discord.permissions = discord_py.Permissions(view_channel=True)
    host.database.parent.mkdir()
    host.database.write_text("not a database " * 100)
    code, report = await host.command("doctor")
    assert code == 1
    assert "lacks Send Messages" in report
    assert "restore a backup" in report
    assert "Reset Token" in (await host.command("doctor", DISCORD_TOKEN="sekrit"))[1]
    assert discord.identifies == 0


async def test_registration_outlasts_an_outage_and_keeps_an_activitys_command(host, discord):
    discord.commands = [ENTRY_POINT, {"name": "ping"}]
    discord.faults.append(Fault("PUT .*/commands", 503))
    await host.start()
    await logs(host, "Registered")
    names = {command["name"] for command in discord.commands}
    assert names & {"launch", "fire", "ping"} == {"launch", "fire"}
    code, report = await host.command("doctor")
    assert code == 0, report
    assert "Discord has this bot's commands" in report


async def test_refused_commands_are_logged_once_and_fail_the_doctor(host, discord):
    code, report = await host.command("doctor")
    assert code == 0, report
    assert "first start" in report

    discord.faults.append(Fault("PUT .*/commands", 403, code=20012, times=99))
    await host.start()
    await logs(host, "Discord refused the commands")
    await discord.until(lambda: host.sql("SELECT * FROM heartbeat"))
    code, report = await host.command("doctor")
    assert code == 1
    assert "lacks all of this bot's commands" in report

    discord.commands = [{"name": "ping"}, {"name": "fire"}]
    code, report = await host.command("doctor")
    assert code == 1
    assert "/challenge" in report
    assert "/ping" in report
    assert "/fire" not in report
    assert host.log.read_text().count("20012") == 1
    assert "will try again" not in host.log.read_text()
    assert sum(request.startswith("PUT") for request in discord.requests) == 1


@pytest.mark.parametrize("scopes", [["applications.commands"], ["applications.commands", "bot"]])
async def test_doctor_notes_an_install_link_without_the_bot(host, discord, scopes):
    discord.application = application(scopes)
    code, report = await host.command("doctor")
    assert code == 0, report
    assert ("Installation page" in report) == ("bot" not in scopes)


@pytest.fixture
async def self_signed_port(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    command = ["openssl", *request, "-keyout", key, "-out", certificate]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server = await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context)
    with closing(server):
        yield str(server.sockets[0].getsockname()[1])


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_missing_root_certificate_is_not_blamed_on_the_network(host, self_signed_port):
    await host.start(wait=False, TEST_TLS_PORT=self_signed_port)
    code, report = await host.command("doctor", TEST_TLS_PORT=self_signed_port)
    assert code == 1
    for output in (report, await logs(host, "will try again")):
        assert "Install Certificates.command" in output
        assert "Cannot reach" not in output


async def test_a_fault_that_is_not_the_networks_is_not_blamed_on_it(host, discord):
    discord.faults.append(Fault("GET /users/@me", 403, code=40333, times=2))
    del discord.application["owner"]
    for cause in ("40333", "40333", "KeyError"):
        code, report = await host.command("doctor")
        assert code == 1
        assert cause in report
        assert "Cannot reach" not in report
    await host.start(wait=False)
    assert "Cannot reach" not in await logs(host, "KeyError")


@pytest.mark.parametrize("damage", ["overwritten", "dropped"])
async def test_a_damaged_table_is_blamed_on_the_database(host, damage):
    await host.start()
    await host.stop(signal.SIGTERM)
    [(page,)] = host.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'logins'")
    [(size,)] = host.sql("PRAGMA page_size")
    if damage == "dropped":
        host.sql("DROP TABLE logins")
    else:
        with host.database.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)
    one_sentence(await host.command("run"), "restore a backup")
    assert "restore a backup" in (await host.command("doctor"))[1]


@pytest.mark.parametrize("command", ["run", "doctor", "health"])
async def test_too_old_an_sqlite_is_named(host, command):
    code, output = await host.command(command, TEST_SQLITE="3.31.1")
    assert code == 1
    assert "SQLite 3.31.1" in output
    assert "DATABASE_PATH" not in output
    assert not host.database.exists()


async def health_with_dotenv(host, written):
    """`health` names the path that it looked at, and starts faster than the bot."""
    (host.folder / ".env").write_text(f'DATA="${{HOME}}/a\\b"\nDATABASE_PATH={written}\n')
    return await host.command("health", DATABASE_PATH="", HOME="home", APPDATA="roaming")


@pytest.mark.parametrize(
    ("written", "says"),
    [
        (r'"bots\battleship\new\table\a.db"', r"at bots\battleship\new\table\a.db;"),
        (r"'\\nas\b.db' # shared", r"at \\nas\b.db;"),
        ("$HOME/b.db", "at home/b.db;"),
        ("${HOME}/b.db", "at home/b.db;"),
        ("%APPDATA%/b.db", "at roaming/b.db;"),
        ("${DATA}/b.db", r"at home/a\b/b.db;"),
        ("${NOT_SET:-spare}/b.db", "at spare/b.db;"),
        ("ca$$h/100%/c$/b.db", "at ca$h/100%/c$/b.db;"),
        ("$NOT_SET/b.db", "NOT_SET, which is not set"),
        ("${NOT_SET}/b.db", "NOT_SET, which is not set"),
        ("%NOT_SET%/b.db", "NOT_SET, which is not set"),
        (r'"C:\bots\battleship.db"', r"C:\bots\battleship.db is a Windows path"),
    ],
)
async def test_a_database_path_means_what_it_says(host, written, says):
    one_sentence(await health_with_dotenv(host, written), says)
