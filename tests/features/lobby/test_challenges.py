import pytest

from bot.features.lobby import service as limits
from tests.support.controls import tap
from tests.support.world import labels, private, public


async def test_nobody_gets_a_dm_before_accepting(world):
    card = await world.challenge()
    assert world.pinged("challenges") == [world.bob.id]
    assert world.dms(world.alice) == world.dms(world.bob) == []
    await tap(world.bob, card, "accept")
    assert "against Bob" in world.dms(world.alice)[0].content
    assert labels(world.dms(world.bob)[0]) == ["Shuffle", "Edit", "Type", "Ready"]
    assert labels(card) == ["Place fleet"]


async def test_anyone_may_accept_an_open_challenge_but_its_maker(world):
    card = (await world.alice.slash(world.channel, "challenge")).response
    assert "your own challenge" in private(await tap(world.alice, card, "accept"))
    await world.restart()
    await tap(world.carol, card, "accept")
    assert "**Alice** vs **Carol**" in card.content


@pytest.mark.parametrize(
    ("who", "label", "says"),
    [
        ("carol", "Accept", "is for Bob"),
        ("carol", "Decline", "is for Bob"),
        ("alice", "Decline", "your own challenge"),
        ("bob", "Withdraw", "Only Alice"),
    ],
)
async def test_the_wrong_person_changes_nothing(world, who, label, says):
    card = await world.challenge()
    before = card.content
    assert says in private(await getattr(world, who).click(card, label=label))
    assert card.content == before


@pytest.mark.parametrize(
    ("who", "label", "says"),
    [("bob", "Decline", "Bob declined"), ("alice", "Withdraw", "withdrew")],
)
async def test_a_challenge_can_be_turned_down_or_taken_back(world, who, label, says):
    card = await world.challenge()
    await getattr(world, who).click(card, label=label)
    assert says in card.content
    assert not labels(card)
    assert "no games" in private(await world.alice.slash(world.channel, "games"))


async def test_impossible_challenges_say_why(world):
    async def refusal(**options):
        return private(await world.alice.slash(world.channel, "challenge", **options))

    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    assert "yourself" in await refusal(opponent=world.alice)
    assert "Other bots" in await refusal(opponent=robot)
    assert "can't go with firing again" in await refusal(rules="salvo", fire_again=True)
    assert "can't name the ship" in await refusal(rules="salvo-count", naming="every-hit")
    assert not world.posts()


async def test_a_missing_permission_is_named(world):
    channel = world.channel_without(send_messages=False)
    assert "**Send Messages**" in private(await world.alice.slash(channel, "challenge"))


async def test_with_no_threads_a_second_game_is_refused_with_a_link(world):
    channel = world.channel_without(create_public_threads=False)
    await world.start(channel=channel)
    second = private(await world.alice.slash(channel, "challenge", opponent=world.carol))
    assert f"/{channel.id}" in second
    assert "can't make a thread" in private(
        await world.dave.slash(channel, "challenge", thread=True)
    )


async def test_thread_on_request(world):
    await world.accepted(thread=True)
    assert [thread.name for thread in world.channel.threads] == ["Alice vs Bob"]


async def test_open_challenges_are_limited_per_challenger(world):
    for number in range(limits.OPEN_CHALLENGES):
        await world.challenge(another=world.member(f"Friend{number}"))
    assert "the limit" in private(await world.alice.slash(world.channel, "challenge"))
    public(await world.bob.slash(world.channel, "challenge", opponent=world.alice))


async def test_games_are_limited(world, monkeypatch):
    monkeypatch.setattr(limits, "GAMES", 1)
    card = await world.challenge(world.carol, world.alice)
    await world.accepted()
    assert "the limit" in private(await tap(world.alice, card, "accept"))
    assert "the limit" in private(await world.bob.slash(world.channel, "challenge"))


@pytest.mark.parametrize("tick", [600])
async def test_one_person_cannot_flood_another_with_pings(world):
    for _ in range(limits.UNPLAYED_CHALLENGES_AN_HOUR):
        await tap(world.alice, await world.challenge(), "withdraw")
    again = await world.alice.slash(world.channel, "challenge", opponent=world.bob)
    assert "in the last hour" in private(again)
    await world.env.advance_time(3601)
    await world.challenge()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**a**_b_`c`", r"\*\*a\*\*\_b\_\`c\`"),
        ("<@1> [x](https://a.b)", "<\u200b@\u200b1\\> \\[x\\](https\\:\u200b//a.b)"),
        ("# \u202eAnn", "\\# Ann"),
        ("1. Ann", "1\\. Ann"),
        ("🚀" * 32, "🚀🚀"),
    ],
)
async def test_a_name_stays_text(world, name, shown):
    card = await world.challenge(world.member(name))
    assert card.content.startswith(f"⚓ **{shown}** challenges")


async def test_a_waiting_challenge_is_pointed_out_rather_than_doubled(world):
    card = await world.challenge()
    for command, options in (
        ("board", {}),
        ("place", {}),
        ("challenge", {"opponent": world.alice}),
    ):
        assert f"/{card.id}>" in private(await world.bob.slash(world.channel, command, **options))


async def test_cards_need_embeds(world):
    channel = world.channel_without(embed_links=False)
    assert "Embed Links" in private(await world.alice.slash(channel, "challenge", cards="party"))


@pytest.mark.parametrize("who", ["alice", "bob"])
async def test_rules_are_those_of_a_waiting_challenge(world, who):
    await world.challenge(rules="polish")
    assert "Polish rules" in private(await getattr(world, who).slash(world.channel, "rules"))


async def test_a_contradiction_names_a_change_that_works(world):
    options = {"opponent": world.bob, "rules": "polish", "shots": "salvo"}
    assert "`fire_again:False`" in private(
        await world.alice.slash(world.channel, "challenge", **options)
    )
    public(await world.alice.slash(world.channel, "challenge", **options, fire_again=False))
