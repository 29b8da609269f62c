"""The tables `parties` and `party_seats`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.core.transaction import Transaction
from bot.core.venues import Place, Venue
from bot.features.duel.model import Player
from bot.features.duel.store import codec
from bot.features.party.model import Ending, Member, Party
from bot.game.party.engine import PartyGame
from bot.game.party.sea import Sea, Seat
from bot.game.ships import PARTY_FLEET
from bot.game.squares import BY_NAME, SQUARES, Square

_NO_PICK = "-"
_SEAT = "party_id = ? AND seat = ?"


def add(tx: Transaction, venue: Venue) -> Party:
    sql = "INSERT INTO parties (place, channel_id, guild_id, user_id) VALUES (?, ?, ?, ?)"
    party_id = tx.execute(sql, *venue[:3], venue.reader.user_id).lastrowid
    assert party_id
    return Party(party_id, venue, ())


def get(tx: Transaction, party_id: int) -> Party | None:
    return next(iter(_where(tx, "id = ?", party_id)), None)


def open_in(tx: Transaction, channel_id: int) -> Party | None:
    return next(iter(_where(tx, "channel_id = ? AND ending IS NULL", channel_id)), None)


def played_in(tx: Transaction, channel_id: int, or_ended_since: float) -> Party | None:
    latest = "SELECT id FROM parties WHERE channel_id = ? ORDER BY opened_at DESC LIMIT 1"
    condition = f"id = ({latest}) AND (opened_at AND ending IS NULL OR opened_at > ?)"
    return next(iter(_where(tx, condition, channel_id, or_ended_since)), None)


def with_board(tx: Transaction, message_id: int) -> Party | None:
    return next(iter(_where(tx, "board_id = ? AND ending IS NULL", message_id)), None)


def open_in_server(tx: Transaction, guild_id: int) -> list[Party]:
    return _where(tx, "guild_id = ? AND ending IS NULL", guild_id)


def open_ids(tx: Transaction) -> list[int]:
    return tx.column("SELECT id FROM parties WHERE ending IS NULL")


def all_open(tx: Transaction) -> list[Party]:
    return _where(tx, "ending IS NULL")


def open_for(tx: Transaction, user_id: int) -> list[Party]:
    theirs = "SELECT party_id FROM party_seats WHERE user_id = ? AND NOT has_left"
    return _where(tx, f"id IN ({theirs}) AND ending IS NULL", user_id)


def seats_of(tx: Transaction, user_id: int) -> list[tuple[int, Seat]]:
    return list(tx.execute("SELECT party_id, seat FROM party_seats WHERE user_id = ?", user_id))


def save(tx: Transaction, party: Party) -> Party:
    tx.execute(
        "UPDATE parties SET ending = ?, board_id = ?, opened_at = ?, deadline = ? WHERE id = ?",
        *(party.ending, party.board_id, party.opened_at, party.deadline, party.id),
    )
    return party


def seat(tx: Transaction, party: Party, members: Sequence[Member]) -> Party:
    """Before the start, when seats can still move up."""
    tx.execute("DELETE FROM party_seats WHERE party_id = ?", party.id)
    tx.db.executemany(
        "INSERT INTO party_seats (party_id, seat, user_id, is_computer, joined_at) "
        "VALUES (?, ?, ?, ?, ?)",
        [
            (party.id, number, each.player.id, each.player.is_computer, each.joined_at)
            for number, each in enumerate(members)
        ],
    )
    return reloaded(tx, party)


def reloaded(tx: Transaction, party: Party) -> Party:
    return party._replace(members=_members(tx, party.id, party.venue))


def note_leaving(tx: Transaction, party: Party, leaver: Seat) -> Party:
    tx.execute(f"UPDATE party_seats SET has_left = 1, pick = NULL WHERE {_SEAT}", party.id, leaver)
    return reloaded(tx, party)


def note_return(tx: Transaction, party: Party, player: Seat, round_: int) -> Party:
    tx.execute(f"UPDATE party_seats SET back_in = ? WHERE {_SEAT}", round_, party.id, player)
    return reloaded(tx, party)


def note_restore(tx: Transaction, party: Party, round_: int) -> None:
    tx.execute("UPDATE parties SET restored_to = ? WHERE id = ?", round_, party.id)


def save_fleets(tx: Transaction, party: Party, dealt: PartyGame) -> None:
    fleets = ",".join(map(codec.encode_fleet, dealt.fleets))
    tx.execute("UPDATE parties SET fleets = ? WHERE id = ?", fleets, party.id)


def game(tx: Transaction, party: Party) -> PartyGame:
    return _replayed(*tx.row("SELECT fleets, rounds FROM parties WHERE id = ?", party.id))


def picks(tx: Transaction, party: Party) -> dict[Seat, Square]:
    sql = "SELECT seat, pick FROM party_seats WHERE party_id = ? AND pick NOTNULL"
    return {number: SQUARES[pick] for number, pick in tx.execute(sql, party.id)}


def save_pick(
    tx: Transaction, party: Party, picker: Seat, square: Square, request_id: int
) -> Party:
    sql = f"UPDATE party_seats SET pick = ?, request_id = ? WHERE {_SEAT}"
    tx.execute(sql, square, request_id, party.id, picker)
    members = list(party.members)
    members[picker] = members[picker]._replace(has_picked=True)
    return party._replace(members=tuple(members))


def last_request(tx: Transaction, party: Party, picker: Seat) -> int:
    return tx.value(f"SELECT request_id FROM party_seats WHERE {_SEAT}", party.id, picker) or 0


def add_round(tx: Transaction, party: Party, landed: Mapping[Seat, Square]) -> Party:
    line = " ".join(str(landed.get(number, _NO_PICK)) for number in range(len(party.members)))
    tx.execute("UPDATE parties SET rounds = rounds || ? WHERE id = ?", f"\n{line}", party.id)
    tx.execute("UPDATE party_seats SET pick = NULL WHERE party_id = ?", party.id)
    return party._replace(members=tuple(it._replace(has_picked=False) for it in party.members))


def note_winners(tx: Transaction, party: Party, winners: Iterable[Seat]) -> None:
    sql = f"UPDATE party_seats SET has_won = 1 WHERE {_SEAT}"
    tx.db.executemany(sql, [(party.id, each) for each in winners])


def record(tx: Transaction, user_id: int, records: int | None) -> tuple[int, int]:
    """How many they finished, and won: in that server or chat, or else anywhere."""
    played, won = tx.row(
        """SELECT count(*), total(has_won) FROM party_seats s JOIN parties ON id = party_id
           WHERE s.user_id = ?1 AND ending = ?2
           AND (?3 IS NULL OR ?3 IN (guild_id, -channel_id))""",
        *(user_id, Ending.FINISHED, records),
    )
    return played, int(won)


def postpone_deadlines(tx: Transaction, seconds: float) -> None:
    tx.execute("UPDATE parties SET deadline = deadline + ? WHERE ending IS NULL", seconds)


def dm_channels(tx: Transaction, user_id: int) -> list[int]:
    sql = "SELECT channel_id FROM parties WHERE user_id = ? AND place = ?"
    return tx.column(sql, user_id, Place.BOT_DM)


def erase(tx: Transaction, user_id: int) -> None:
    """A party that had nobody else goes altogether."""
    tx.execute("UPDATE parties SET user_id = 0 WHERE user_id = ?", user_id)
    tx.execute(
        """DELETE FROM parties WHERE id IN (SELECT party_id FROM party_seats WHERE user_id = ?1)
           AND NOT EXISTS (SELECT 1 FROM party_seats WHERE party_id = id AND user_id != ?1)""",
        user_id,
    )
    tx.execute(
        "UPDATE party_seats SET user_id = NULL, request_id = NULL WHERE user_id = ?", user_id
    )


def _where(tx: Transaction, condition: str, *values: object) -> list[Party]:
    rows = tx.execute(
        f"""SELECT id, place, channel_id, guild_id, user_id, ending, board_id, opened_at, deadline,
                   restored_to
            FROM parties WHERE {condition}""",
        *values,
    ).fetchall()
    return [
        Party(id_, venue, _members(tx, id_, venue), ending and Ending(ending), *rest)
        for id_, place, channel_id, guild_id, user_id, ending, *rest in rows
        for venue in [Venue(Place(place), channel_id, guild_id, user_id)]
    ]


def _members(tx: Transaction, party_id: int, venue: Venue) -> tuple[Member, ...]:
    rows = tx.execute(
        """SELECT s.user_id, coalesce(name, ''), coalesce(pings, 1), coalesce(plain_text, 0),
                  is_computer, joined_at, has_left, pick NOTNULL, back_in
           FROM party_seats s
           LEFT JOIN names n ON n.user_id = s.user_id AND guild_id = ?
           LEFT JOIN preferences p ON p.user_id = s.user_id
           WHERE party_id = ? ORDER BY seat""",
        *(venue.guild_id or 0, party_id),
    )
    return tuple(
        Member(Player(id_, name, False, pings, plain_text, is_computer), *rest)
        for id_, name, pings, plain_text, is_computer, *rest in rows
    )


@lru_cache(maxsize=1024)
def _replayed(fleets: str, rounds: str) -> PartyGame:
    """A round later, it finds the round before in the cache."""
    if not rounds:
        dealt = tuple(codec.decode_ships(each, PARTY_FLEET) for each in fleets.split(","))
        return PartyGame(dealt, Sea(len(dealt)))
    earlier, _, last = rounds.rpartition("\n")
    landed = {n: BY_NAME[name] for n, name in enumerate(last.split()) if name != _NO_PICK}
    return _replayed(fleets, earlier).land(landed)
