"""Life in a real group: the chats."""

import pytest


@pytest.mark.parametrize("notices", [("old", "new"), ("new", "old"), ("old",), ("new",), ()])
async def test_the_game_its_clock_settings_and_ranking_follow_a_group_to_its_new_id(world, notices):
    table, perceval, guenievre = await world.seated(basic=True)
    table.chat.promote(perceval)
    await table.say(perceval, "/reglages libre")
    await table.finish()
    await table.open()
    await table.play(perceval, "y a un dragon ?")
    table.chat.migrate(notices)
    await world.wait(95)
    assert [move["act"] for move in await table.moves()] == ["question", "pass"]
    assert table.chat.last.chat["id"] == table.chat.id
    assert table.chat.transcript().count("laisse filer") == 1
    assert "Oui, il y a un trésor" in await table.play(perceval, "un trésor à midi ?")
    assert "1 partie" in await table.say(guenievre, "/classement")
    assert await table.show(table.chat.old_id) == await table.show()


async def test_a_move_that_comes_right_behind_the_migration_notice_is_played(world):
    table, perceval, _ = await world.seated(basic=True)
    table.chat.migrate(("old",))
    table.chat.say(perceval, "/q y a un dragon ?")
    table.chat.migration_notice("new")
    await world.settle()
    assert len(await table.moves()) == 1


async def test_the_prompt_is_given_again_once_in_the_new_chat(world):
    table, perceval, _ = await world.seated(basic=True)
    table.chat.migrate()
    await world.settle()
    [again] = [
        message for message in table.chat.bot_messages if message.chat["id"] == table.chat.id
    ]
    assert again.mentions == [perceval.id]


async def test_a_game_stays_in_its_topic_and_pauses_when_the_topic_closes(world):
    table, perceval, guenievre = await world.seated(forum=True, topic=True, admins=[world.tg.bot])
    elsewhere = table.chat.open_topic("Cuisine")
    for topic in (elsewhere, None):
        assert await table.say(perceval, "y a un dragon ?", topic=topic) == ""
    await world.wait(91)
    assert [move["act"] for move in await table.moves()] == ["pass"]
    assert {message.topic for message in table.chat.bot_messages} == {table.topic}
    table.chat.close_topic(table.topic)
    await world.wait(3600)
    assert (await table.phase(), await table.scores()) == ("paused", [-1, 0])
    table.chat.reopen_topic(table.topic)
    await world.settle()
    await table.press(guenievre, "Reprendre")
    assert await table.awaited() is guenievre


async def test_a_game_whose_topic_is_deleted_can_be_resumed_in_another(world):
    table, perceval, guenievre = await world.seated(forum=True, topic=True)
    table.chat.say(perceval, "/q y a un dragon ?", topic=table.topic)
    table.chat.delete_topic(table.topic)
    await world.wait(3600)
    assert await table.phase() == "paused"
    table.topic = None
    assert "il y a au moins un dragon" in await table.say(guenievre, "/reprendre")
    assert await table.awaited() is guenievre


async def test_a_reply_chain_is_not_taken_for_a_topic(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    assert table.said.chain
    await table.play(guenievre, "y a un trésor ?")
    await world.wait(91)
    assert len(await table.moves()) == 3
    assert not [call for call in world.tg.calls if "message_thread_id" in call.params]


@pytest.mark.parametrize("how", ["mute", "kick"])
@pytest.mark.parametrize("told", [True, False])
async def test_a_bot_that_cannot_speak_pauses_the_game_and_does_not_keep_trying(world, how, told):
    table, perceval, guenievre = await world.seated()
    table.chat.say(perceval, "/q y a un dragon ?")
    if told:
        getattr(table.chat, how)(world.tg.bot)
    else:
        table.chat.statuses[world.tg.bot] = {"mute": "restricted", "kick": "kicked"}[how]
    await world.wait(3600)
    assert (await table.phase(), await table.scores()) == ("paused", [0, 0])
    assert len(world.tg.refused) <= 1
    table.chat.join(world.tg.bot) if how == "kick" else table.chat.unmute(world.tg.bot)
    await world.settle()
    assert "il y a au moins un dragon" in table.news
    await table.press(guenievre, "Reprendre")
    assert await table.awaited() is guenievre


async def test_the_bot_answers_even_if_the_message_it_replies_to_is_deleted(world):
    table, perceval, _ = await world.seated()
    table.chat.delete(table.chat.say(perceval, "/q y a 2 dragons ?"))
    await world.settle()
    assert "Plaît-il" in table.news
    assert not world.tg.refused


async def test_a_menu_whose_message_was_deleted_is_shown_again(world):
    table, perceval, _ = await world.seated()
    await table.press(perceval, "Demander")
    table.chat.press(perceval, "Dragon")
    table.chat.delete(table.chat.last)
    await world.settle()
    await table.press(perceval, "Poser")
    assert (await table.moves())[0]["kinds"] == ["dragon"]


async def test_a_picture_falls_back_to_its_caption_where_photos_are_forbidden(world):
    table, *_ = await world.seated()
    table.chat.photos_allowed = False
    assert "Droite : 🐉 trois dragons le soir" in await table.win_round()
    assert not any(message.photo for message in table.chat.bot_messages)


async def test_added_to_a_group_the_bot_says_once_in_three_lines_how_to_begin(world):
    group = world.tg.group_without_bot(perceval := world.tg.user("Perceval"))
    group.join(world.tg.bot)
    group.say(perceval, "/start@cacochymes_bot table")
    await world.settle()
    [welcome] = group.bot_messages
    assert len(welcome.text.splitlines()) == 3
    assert "/partie" in welcome.text


async def test_a_reply_to_the_bot_in_another_topic_is_heard(world):
    table, perceval, _ = await world.seated(topic=True, forum=True)
    other = table.chat.open_topic("Autre")
    asked = await table.say(perceval, "/q droite dragon soir 3", topic=other)
    assert "réponds « oui »" in asked
    assert await table.say(perceval, "oui", topic=other, reply_to=table.chat.last)
