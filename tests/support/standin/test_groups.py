import pytest
from telegram.error import BadRequest, ChatMigrated


@pytest.mark.parametrize(
    ("text", "delivered"),
    [
        ("y a un dragon ?", False),
        ("@cacochymes_bot y a un dragon ?", False),
        ("/q y a un dragon ?", True),
        ("/Partie@Cacochymes_Bot", True),
        ("/partie@another_bot", False),
        ("/règles", False),
        ("tape /partie", False),
    ],
)
async def test_privacy_mode_lets_only_our_commands_through(tg, group, perceval, text, delivered):
    assert group.say(perceval, text).delivered == delivered == bool(tg.unconfirmed)


async def test_a_bare_command_goes_to_the_latest_bot_to_post(bot, group, perceval):
    rival = group.other_bot_says("Bip")
    assert not group.say(perceval, "/partie").delivered
    assert group.say(perceval, "/partie@cacochymes_bot").delivered
    await bot.send_message(group.id, "Oyez")
    assert group.say(perceval, "/partie").delivered
    assert not group.say(perceval, "/partie@cacochymes_bot", reply_to=rival).delivered


async def test_a_reply_chain_is_delivered_with_a_thread_id_that_is_no_topic(
    bot, group, perceval, receive
):
    await bot.send_message(group.id, "Oyez")
    group.say(perceval, "Non", reply_to=group.say(perceval, "Oui", reply_to=group.last))
    message = (await receive())[1].message
    assert (message.message_thread_id, message.is_topic_message) == (group.last.id, None)
    assert message.reply_to_message.reply_to_message is None
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "?", message_thread_id=message.message_thread_id)


async def test_the_bot_sees_all_as_an_admin_or_once_added_again_without_privacy(
    tg, group, perceval
):
    group.promote(tg.bot)
    assert group.say(perceval, "Bonjour").delivered
    group.demote(tg.bot)
    tg.privacy = False
    assert not group.say(perceval, "Bonjour").delivered
    group.kick(tg.bot)
    assert not group.say(perceval, "/partie").delivered
    group.join(tg.bot)
    assert group.say(perceval, "Bonjour").delivered


async def test_entities_are_ascii_commands_at_utf16_offsets(tg, perceval, arthur, receive):
    tg.private(perceval).say(perceval, "🐉 /règles /aide @roi_arthur Arthur", mentions=[arthur])
    [update] = await receive()
    assert list(update.message.parse_entities().values()) == ["/aide", "@roi_arthur", "Arthur"]


async def test_edits_forwards_and_media_arrive_as_such(tg, perceval, arthur, receive):
    chat = tg.private(perceval)
    chat.edit(chat.say(perceval, "dargon"), "dragon")
    chat.say(perceval, "/partie", forwarded_from=arthur)
    chat.say(perceval, "dragon", media="photo")
    chat.say(perceval, media="sticker")
    chat.say(perceval, media="voice")
    said, edit, forward, photo, sticker, voice = await receive()
    assert (said.message.text, edit.edited_message.text) == ("dargon", "dragon")
    assert said.message.id == edit.edited_message.id
    assert forward.message.forward_origin.sender_user.id == arthur.id
    assert (photo.message.text, photo.message.caption) == (None, "dragon")
    assert sticker.message.sticker and voice.message.voice


async def test_anonymous_senders_share_a_fake_user(tg, group, arthur, receive):
    channel, linked = tg.channel("Gazette"), tg.channel("Édits", linked=True)
    group.say(arthur, "/partie", anonymous=True)
    group.say(channel, "/partie")
    group.say(linked, "/partie")
    senders = [(each.effective_user.id, each.message.sender_chat.id) for each in await receive()]
    assert senders == [(1087968824, group.id), (136817688, channel.id), (777000, linked.id)]


async def test_a_press_may_hold_any_data_and_no_readable_message(bot, group, perceval, receive):
    await bot.send_message(group.id, "Oyez")
    group.press(perceval, data="forged", inaccessible=True)
    [update] = await receive()
    assert update.callback_query.data == "forged"
    assert not update.callback_query.message.is_accessible


async def test_members_come_and_go(tg, bot, group, arthur, receive):
    karadoc = tg.user("Karadoc")
    for change, status in [
        (group.join, "member"),
        (group.promote, "administrator"),
        (group.mute, "restricted"),
        (group.leave, "left"),
        (group.kick, "kicked"),
    ]:
        change(karadoc)
        assert (await bot.get_chat_member(group.id, karadoc.id)).status == status
    joined, left, kicked = (update.message for update in await receive())
    assert joined.new_chat_members[0].id == left.left_chat_member.id == karadoc.id
    assert kicked.from_user.id == arthur.id


async def test_member_updates_need_an_admin_bot_that_asked(tg, group, perceval, receive):
    group.promote(tg.bot)
    group.promote(perceval)
    assert len(await receive(allowed_updates=["chat_member"])) == 1
    group.leave(perceval)
    [update] = await receive()
    assert update.chat_member.new_chat_member.status == "left"


async def test_a_topic_has_a_thread_id_and_general_has_none(tg, bot, perceval, receive):
    forum = tg.group(perceval, forum=True)
    topic = forum.open_topic()
    forum.say(perceval, "/partie")
    forum.say(perceval, "/partie", topic=topic)
    assert not forum.say(perceval, "Bonjour", topic=topic).delivered
    _, general, inside = (update.message for update in await receive())
    assert (general.message_thread_id, general.is_topic_message) == (None, None)
    assert (inside.message_thread_id, inside.is_topic_message) == (topic, True)
    assert inside.reply_to_message.forum_topic_created
    await bot.send_message(forum.id, "Perdu")
    await bot.send_message(forum.id, "Ici", message_thread_id=topic)
    await bot.send_message(forum.id, "Ici aussi", reply_to_message_id=inside.id)
    assert [message.topic for message in forum.bot_messages] == [None, topic, topic]
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "?", message_thread_id=1)


async def test_a_closed_or_deleted_topic_takes_no_message(tg, bot, perceval):
    forum = tg.group(perceval, forum=True)
    topic = forum.open_topic()
    for end, reason in (forum.close_topic, "Topic_closed"), (forum.delete_topic, "Topic_deleted"):
        end(topic)
        with pytest.raises(BadRequest, match=reason):
            await bot.send_message(forum.id, "?", message_thread_id=topic)


@pytest.mark.parametrize("notices", [("old", "new"), ("new", "old"), ()])
async def test_a_supergroup_has_a_new_id_and_none_of_the_old_messages(
    tg, bot, perceval, receive, notices
):
    group = tg.group(perceval, basic=True)
    sent = await bot.send_message(group.id, "Oyez")
    group.migrate(notices)
    expected = {"old": (sent.chat_id, group.id), "new": (group.id, sent.chat_id)}
    assert [
        (message.chat_id, message.migrate_to_chat_id or message.migrate_from_chat_id)
        for message in (update.message for update in await receive())
    ] == [expected[chat] for chat in notices]
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(sent.chat_id, "?")
    with pytest.raises(BadRequest):
        await bot.edit_message_text("?", group.id, sent.id)
    await bot.send_message(moved.value.new_chat_id, "Me revoilà")
    assert (await group.hears("revoilà")).chat["type"] == "supergroup"
