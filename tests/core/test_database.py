import sqlite3
from contextlib import closing

import pytest

from tests.support.world import private, public


async def test_a_read_cannot_write(world):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await world.env.bot.runner.read(lambda tx: tx.execute("DELETE FROM matches"))


async def test_while_another_process_holds_the_lock_reads_are_answered_and_shots_refused(
    host, discord
):
    await host.start()
    first, _ = await host.game()
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        renamed = discord.slash(first, "games")
        renamed["member"]["nick"] = "Captain"
        shot, games = await discord.ask(host.shot(first, "A1"), renamed)
    assert "couldn't save" in shot["content"]
    assert "Your games" in games["content"]
    assert (
        "Captain fires at A1"
        in (await discord.ask(host.shot(first, "A1") | {"member": renamed["member"]}))["content"]
    )


async def test_a_tap_is_two_transactions_of_at_most_twenty_statements(world):
    first, second = await world.start()
    board, statements = world.board(), []
    for player, square in ((first, "J10"), (second, "J10"), (first, "J9")):
        await player.click(board, label=square[0])
        for connection in (world.database._writer, world.database._reader):
            connection.set_trace_callback(statements.append)
        statements.clear()
        await player.click(board, label=square)
    assert "fires at J9" in world.fresh(board).content
    assert sum(each.startswith("BEGIN") for each in statements) == 2
    assert len(statements) <= 20, statements


async def test_a_move_that_was_not_saved_is_not_remembered(world, monkeypatch, caplog):
    first, _ = await world.start()

    async def full_disk():
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    with monkeypatch.context() as patch:
        patch.setattr(world.database._thread, "commit", full_disk)
        assert "couldn't save" in private(await world.fire(first, "A1"))
    caplog.clear()
    assert "A1" not in public(await world.fire(first, "J10"))
