import re
from io import BytesIO

import aiohttp
import pytest
from PIL import Image
from telegram import Bot, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, ReplyParameters
from telegram.error import BadRequest, Forbidden, InvalidToken


def refused(reason, error=BadRequest):
    return pytest.raises(error, match="(?i)" + re.escape(reason))


def keyboard(*labels, data=None):
    buttons = [InlineKeyboardButton(label, callback_data=data or label) for label in labels]
    return InlineKeyboardMarkup([buttons])


def png(width=8, height=8):
    file = BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


async def test_a_wrong_token_and_an_unknown_method_are_refused(tg, bot, group):
    with pytest.raises(InvalidToken):
        async with Bot("1:wrong", base_url=f"{tg.url}/bot"):
            pass
    with refused("method not found", InvalidToken):
        await bot.send_dice(group.id)
    assert tg.statuses == {401: 1, 404: 1}


async def test_json_is_read_like_a_form(tg, group):
    body = {"chat_id": group.id, "text": "12", "reply_markup": keyboard("Oui").to_dict()}
    async with aiohttp.ClientSession() as session:
        await session.post(f"{tg.url}/bot{tg.token}/sendMessage", json=body)
    assert group.transcript() == "Héraut: 12 [Oui]"


async def test_html_becomes_text_and_entities(bot, group, perceval):
    html = (
        f' 🐉 <b>À <a href="tg://user?id={perceval.id}">toi</a></b> &lt;3 &#233;&nbsp;'
        '<tg-time unix="1800000060" format="r">bientôt</tg-time>\n'
    )
    sent = await bot.send_message(group.id, html, parse_mode="HTML")
    assert sent.text == group.last.text == "🐉 À toi <3 é&nbsp;bientôt"
    assert list(sent.parse_entities().values()) == ["À toi", "toi", "bientôt"]
    assert (group.last.html, group.last.mentions) == (html, [perceval.id])


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("é<br>", 'unsupported start tag "br" at byte offset 2'),
        ("je t’aime <3 !", 'unsupported start tag "3"'),
        ("1 < 2", 'unsupported start tag ""'),
        ("<b", "unclosed start tag"),
        ('<a href="x>lien</a>', "unclosed start tag"),
        ("<b>gras", 'can\'t find end tag corresponding to start tag "b"'),
        ("gras</b>", "unexpected end tag"),
        ("<b><i>gras</b></i>", "unmatched end tag"),
        ("<span>?</span>", 'must have class "tg-spoiler"'),
        ("<b> </b>", "message text is empty"),
        ("é" * 4097, "message is too long"),
        ("<b></b>" * 5000 + "!", "message is too long"),
        ("<b>!</b> " * 101, "ENTITIES_TOO_LONG"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_bad_text_fails_the_whole_send(bot, group, html, reason):
    with refused(reason):
        await bot.send_message(group.id, html, parse_mode="HTML")
    assert group.last is None


async def test_length_is_counted_once_markup_is_parsed(bot, group):
    await bot.send_message(group.id, f"<b>{'&amp;' * 4096}</b>", parse_mode="HTML")


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        (keyboard("Oui", data="é" * 33), "BUTTON_DATA_INVALID"),
        (keyboard(*"123456789"), "reply markup is too long"),
        (InlineKeyboardMarkup(keyboard("Oui").inline_keyboard * 101), "reply markup is too long"),
        (InlineKeyboardMarkup([[InlineKeyboardButton("Oui")]]), "text buttons are unallowed"),
    ],
)
async def test_a_bad_keyboard_is_refused(bot, group, markup, reason):
    with refused(reason):
        await bot.send_message(group.id, "?", reply_markup=markup)


async def test_an_edit_must_change_something_and_drops_the_keyboard_it_omits(bot, group):
    sent = await bot.send_message(group.id, "<b>?</b>", "HTML", reply_markup=keyboard("Oui"))
    with refused("message is not modified"):
        await sent.edit_text("<strong>?</strong> ", "HTML", reply_markup=keyboard("Oui"))
    await sent.edit_reply_markup(keyboard("Non"))
    await sent.edit_text("!")
    assert (group.last.text, group.last.buttons) == ("!", [])
    assert [button.label for button in group.every_button] == ["Oui", "Non"]


async def test_some_messages_cannot_be_edited(bot, group, perceval):
    forced = await bot.send_message(group.id, "?", reply_markup=ForceReply())
    for message_id in forced.id, group.say(perceval, "Bonjour").id:
        with refused("message can't be edited"):
            await bot.edit_message_text("!", group.id, message_id)
    group.delete(group.last)
    with refused("message to edit not found"):
        await forced.edit_text("!")


async def test_a_reply_to_a_deleted_message_fails_unless_allowed(bot, group, perceval):
    group.delete(said := group.say(perceval, "Oups"))
    with refused("message to be replied not found"):
        await bot.send_message(group.id, "?", reply_to_message_id=said.id)
    anyway = ReplyParameters(said.id, allow_sending_without_reply=True)
    assert not (await bot.send_message(group.id, "?", reply_parameters=anyway)).reply_to_message


async def test_a_photo_is_uploaded_once_then_sent_by_its_id(bot, group):
    sent = await bot.send_photo(group.id, png(), "La main", reply_markup=keyboard("Rejouer"))
    await bot.send_photo(group.id, sent.photo[-1].file_id)
    with refused("there is no text in the message to edit"):
        await sent.edit_text("!")
    assert (await sent.edit_caption("Les cartes")).caption == "Les cartes"
    assert [message.photo for message in group.bot_messages] == [png(), png()]


@pytest.mark.parametrize(
    ("photo", "caption", "reason"),
    [
        ("unknown", "", "wrong file identifier"),
        (b"no picture", "", "IMAGE_PROCESS_FAILED"),
        (png(210, 10), "", "PHOTO_INVALID_DIMENSIONS"),
        (png(), "!" * 1025, "message caption is too long"),
    ],
    ids=["id", "bytes", "ratio", "caption"],
)
async def test_a_bad_photo_is_refused(bot, group, photo, caption, reason):
    with refused(reason):
        await bot.send_photo(group.id, photo, caption)


async def test_a_press_is_answered_once_briefly_and_soon(bot, group, perceval, clock):
    await bot.send_message(group.id, "?", reply_markup=keyboard("Voir ma main", "Voir"))
    press, late = group.press(perceval, "ma main"), group.press(perceval, "Voir")
    assert (press.data, late.data) == ("Voir ma main", "Voir")
    with refused("MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(press.id, "!" * 201)
    await bot.answer_callback_query(press.id, "Un dragon", show_alert=True)
    assert (press.alert, press.toast) == ("Un dragon", None)
    with refused("query is too old"):
        await bot.answer_callback_query(press.id)
    clock.time += 16
    with refused("query is too old"):
        await bot.answer_callback_query(late.id)


async def test_the_bot_cannot_write_first_nor_once_blocked(tg, bot, perceval, receive):
    with refused("chat not found"):
        await bot.send_message(404, "?")
    with refused("can't initiate conversation", Forbidden):
        await bot.send_message(perceval.id, "?")
    tg.private(perceval).say(perceval, "/start")
    await bot.send_message(perceval.id, "Bonjour")
    tg.private(perceval).block()
    with refused("blocked by the user", Forbidden):
        await bot.send_message(perceval.id, "?")
    assert (await receive())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_the_bot_needs_rights(tg, bot, group, receive):
    sent = await bot.send_message(group.id, "Oyez")
    with refused("not enough rights to manage pinned messages"):
        await sent.pin()
    group.promote(tg.bot)
    await sent.pin()
    assert group.pinned == [group.last]
    await sent.unpin()
    assert group.pinned == []
    group.photos_allowed = False
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, png())
    group.mute(tg.bot)
    with refused("not enough rights to send text messages"):
        await bot.send_message(group.id, "?")
    group.kick(tg.bot)
    with refused("kicked from the supergroup chat", Forbidden):
        await sent.edit_text("?")
    changes = [update.my_chat_member for update in await receive() if update.my_chat_member]
    statuses = [change.new_chat_member.status for change in changes]
    assert statuses == ["administrator", "restricted", "kicked"]


async def test_the_menu_and_the_descriptions_are_checked(tg, bot):
    await bot.set_my_commands([("regles", "Les règles")])
    assert tg.commands == {"default": {"regles": "Les règles"}}
    for command in ("règles", "Les règles"), ("Regles", "Les règles"), ("regles", ""):
        with refused("BOT_COMMAND"):
            await bot.set_my_commands([command])
    await bot.set_my_description("!" * 512)
    with pytest.raises(BadRequest):
        await bot.set_my_short_description("!" * 121)


async def test_what_is_tappable_is_for_telegram_to_say(bot, group):
    html = "😀 /prevenir non, <code>/partie libre</code>, exemple.fr ou /règles"
    await bot.send_message(group.id, html, parse_mode="HTML")
    assert group.last.tappable == ["/prevenir", "exemple.fr"]
