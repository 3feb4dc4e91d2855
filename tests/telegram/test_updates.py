"""Updates that are not what they seem, come from odd places, or lack fields."""

import pytest

from tests.support.standin.members import ADMIN_RIGHTS, MEMBER_RIGHTS
from tgbot.views.names import told_apart


@pytest.mark.parametrize("restart", [False, True])
async def test_a_reaction_to_an_old_yes_confirms_nothing(world, restart):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/solo")
    await table.say(perceval, "oui")
    yes = table.said
    assert "oui" in await table.say(perceval, "droite dragon soir 3")
    if restart:
        world.restart()
    heard = len(table.chat.bot_messages)
    table.chat.react(yes)
    await world.settle()
    assert await table.moves() == [] and len(table.chat.bot_messages) == heard


async def test_a_reaction_to_a_fixed_line_does_nothing_either(world):
    table, perceval, _ = await world.seated()
    await table.say(perceval, "/q y a un zglorb ?")
    table.chat.edit(table.said, "/q y a un schmurz ?")
    await world.settle()
    heard = len(table.chat.bot_messages)
    table.chat.react(table.said)
    await world.settle()
    assert len(table.chat.bot_messages) == heard


@pytest.mark.parametrize(
    "order",
    ["member move old new", "move member new old", "old member move new", "member plain new"],
)
async def test_an_upgrade_brings_no_welcome_and_loses_no_move(world, order):
    table, perceval, guenievre = await world.seated(basic=True, admins=[world.tg.bot])
    table.chat.migrate(notices=())
    heard = len(table.chat.bot_messages)
    for step in order.split():
        if step in ("move", "plain"):
            table.chat.say(perceval, "/q " * (step == "move") + "y a un dragon ?")
        else:
            table.chat.migration_notice(step)
        await world.wait(1)
        world.restart()
    await world.wait(10)
    assert not any("/partie" in message.text for message in table.chat.bot_messages[heard:])
    assert len(await table.moves()) == 1 and table.chat.last.mentions == [guenievre.id]
    assert (await table.record()).early == []


@pytest.mark.parametrize("notices", [("member", "old", "new"), ("new", "member")])
async def test_an_upgrade_brings_no_welcome_where_nobody_is_playing(world, notices):
    table = world.group(*world.people(2), basic=True)
    table.chat.migrate(notices)
    await world.wait(60)
    assert table.chat.bot_messages == []


async def test_a_new_supergroup_still_hears_that_it_has_no_game(world):
    table = world.group(*(people := world.people(2)))
    assert "/partie" in await table.say(people[0], "/q y a un dragon ?")
    assert (await table.record()).early == []


@pytest.mark.parametrize("deep", [False, True], ids=["comment", "reply to a comment"])
async def test_a_game_in_the_comments_of_a_post_is_answered_there(world, deep):
    table = world.group(*(people := world.people(2)))
    post = table.chat.say(world.tg.channel("Kaamelott", linked=True), "Oyez")
    target = table.chat.say(people[1], "on joue ?", reply_to=post) if deep else post
    for who, line in (0, "/partie 30s"), (1, "/rejoindre"), (0, "/lancer"):
        await table.say(people[who], line, reply_to=target)
    await table.play(people[0], "y a un dragon ?")
    await table.press(people[1], "Passer")
    await world.wait(31)
    assert len(await table.moves()) == 3
    assert {message.chain for message in table.chat.bot_messages} == {post.id}


async def test_an_ordinary_reply_chain_does_not_hold_the_game(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    await table.play(guenievre, "y a un trésor ?")
    assert table.chat.last.reply_to is None


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_move_made_in_another_topic_is_answered_there(world, deleted):
    table, perceval, _ = await world.seated(forum=True, topic=True)
    if deleted:
        table.chat.delete_topic(table.topic)
    other = table.chat.open_topic("Autre")
    assert "dragon" in await table.say(perceval, "/q y a un dragon ?", topic=other)
    assert {message.topic for message in table.chat.news} == {other}


async def test_a_solo_follows_its_player_out_of_a_private_topic(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    table.chat.topics = {77}
    await table.say(perceval, "/solo", topic=77)
    assert table.chat.last.topic == 77
    table.chat.topics = set()
    assert "dragon" in await table.say(perceval, "y a un dragon ?")


async def test_a_direct_message_to_a_channel_is_answered_in_its_topic(world):
    table = world.group(*(people := world.people(2)), direct_messages=True)
    for person in people:
        assert await table.say(person, "/regles")
        assert table.chat.last.topic == person.id


@pytest.mark.parametrize("media", ["photo", "video", "voice", "document", "animation"])
async def test_a_caption_is_read_like_a_text(world, media):
    table, perceval, guenievre = await world.seated()
    await table.say(perceval, "/q un trésor ?", media=media)
    await table.say(guenievre, "un dragon ?", media=media, reply_to=table.chat.last)
    assert [move["kinds"] for move in await table.moves()] == [["tresor"], ["dragon"]]


@pytest.mark.parametrize("media", ["voice", "video_note", "audio", "video", "document"])
async def test_what_cannot_be_read_gets_a_word_only_if_it_is_for_the_bot(world, media):
    table, perceval, _ = await world.seated(admins=[world.tg.bot])
    assert await table.say(perceval, "", media=media) == ""
    assert "écris" in await table.say(perceval, "", media=media, reply_to=table.chat.last)
    assert "écris" in await world.private(perceval).say(perceval, "", media=media)
    assert await table.moves() == []


async def test_only_the_fields_that_we_use_are_needed(world):
    rights = {f"can_{right}" for right in f"{ADMIN_RIGHTS} {MEMBER_RIGHTS}".split()}
    world.tg.omitted = rights | {"until_date", "is_member", "is_anonymous", "is_bot", "title"}
    world.tg.omitted |= {"chat_instance", "width", "file_unique_id", "entities", "can_be_edited"}
    table = world.group(*(people := world.people(2)), admins=people[1:])
    await table.open()
    await table.press(people[0], "Passer")
    await table.win_round()
    assert sum(message.photo is not None for message in table.chat.bot_messages) == 1
    table.chat.mute(world.tg.bot)
    await world.settle()
    assert await table.phase() == "paused"
    table.chat.unmute(world.tg.bot)
    assert "arrêtée" in await table.say(people[1], "/arreter")


async def test_a_crowd_is_called_five_at_a_time(world):
    people = [world.tg.user(f"Écuyer {letter}") for letter in "ABCDEFGHJKMNP"]
    table = world.group(*people)
    for person in people[1:]:
        await table.say(person, "/prevenir")
        await world.wait(30)
    await table.say(people[0], "/partie")
    called = [message.mentions for message in table.chat.news]
    assert max(map(len, called)) == 5
    assert sorted(user for some in called for user in some) == [each.id for each in people[1:]]


@pytest.mark.parametrize(
    "twin",
    [
        *("Perceval\u200d", "Per\u200cceval", "Perceval\ufe0f", "Perce\u034fval", " perceval"),
        *("Реrсеvаl", "Ρerceval", "PercevaI", "Ｐｅｒｃｅｖａｌ", "𝐏𝐞𝐫𝐜𝐞𝐯𝐚𝐥"),
    ],
    ids=ascii,
)
def test_names_that_look_alike_are_told_apart(twin):
    first, second = told_apart(["Perceval", twin])
    assert first == "Perceval" and second.endswith(" (2)")


def test_an_accent_is_one_letter_or_two_but_is_never_nothing():
    names = told_apart(["Guenièvre", "Guenie\u0300vre", "Guenievre", "Ali", "All"])
    assert [name.endswith(")") for name in names] == [False, True, False, False, False]
