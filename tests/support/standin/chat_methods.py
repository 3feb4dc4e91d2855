"""The methods of the Bot API that act in a chat."""

from io import BytesIO

from PIL import Image

from tests.support.standin.errors import bad_request
from tests.support.standin.keyboards import checked_markup
from tests.support.standin.markup import parse_html, utf16_length

ANSWER_DEADLINE = 15
DELETE_DEADLINE = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)


def send_message(tg, params):
    return _send(tg, _chat(tg, params), params, _text(tg, params))


def send_photo(tg, params):
    return _send(tg, _chat(tg, params), params, _caption(tg, params) | _photo(tg, params))


def edit_message_text(tg, params):
    chat, message = _editable(tg, params)
    if message.media:
        raise bad_request("there is no text in the message to edit")
    return _edit(tg, chat, message, params, _text(tg, params))


def edit_message_caption(tg, params):
    chat, message = _editable(tg, params)
    if not message.media:
        raise bad_request("there is no caption in the message to edit")
    return _edit(tg, chat, message, params, _caption(tg, params))


def edit_message_reply_markup(tg, params):
    return _edit(tg, *_editable(tg, params), params, {})


def delete_message(tg, params):
    chat = _chat(tg, params)
    message = chat.find(params.get("message_id"), "delete")
    if message.sender is not tg.bot or tg.now() - message.date > DELETE_DEADLINE:
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def answer_callback_query(tg, params):
    press, chat = tg.open_presses.get(params.get("callback_query_id"), (None, None))
    if not press or tg.now() - press.date > ANSWER_DEADLINE:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.get("text") or None, params.get("url")
    if utf16_length(text or "") > 200:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and not url.removeprefix("https://").startswith(f"t.me/{tg.bot.username}?start="):
        raise bad_request("URL_INVALID")
    del tg.open_presses[press.id]
    press.answered, press.text, press.url = True, text, url
    press.alert, press.toast = (text, None) if params.get("show_alert") else (None, text)
    chat.changes.notify()
    return True


def pin_chat_message(tg, params):
    chat = _chat(tg, params)
    chat.check_pin()
    message = chat.find(params.get("message_id"), "pin")
    if message not in chat.pinned:
        chat.pinned.append(message)
        chat.announce(tg.bot, message.topic, pinned_message=message.json(quoting=False))
    return True


def unpin_chat_message(tg, params):
    chat = _chat(tg, params)
    chat.check_pin()
    newest = max((message.id for message in chat.pinned), default=None)
    message = chat.find(params.get("message_id") or newest, "unpin")
    if message in chat.pinned:
        chat.pinned.remove(message)
    return True


def get_chat_member(tg, params):
    chat = _chat(tg, params)
    if params.get("user_id") not in tg.users:
        raise bad_request("user not found")
    return chat.member(tg.users[params["user_id"]])


def _chat(tg, params):
    chat_id = params.get("chat_id")
    if chat_id is None:
        raise bad_request("chat_id is empty")
    chat = tg.private(tg.users[chat_id]) if chat_id in tg.users else tg.chats.get(chat_id)
    if not chat:
        raise bad_request("chat not found")
    chat.check_access(chat_id)
    return chat


def _send(tg, chat, params, content):
    quoted, topic = _quoted(chat, params), params.get("message_thread_id")
    if chat.direct_messages and not (topic := params.get("direct_messages_topic_id")):
        raise bad_request("channel direct messages topic must be specified")
    chat.check_send(topic or (quoted and quoted.topic), photo="photo" in content)
    markup = checked_markup(params.get("reply_markup"), private=chat.id > 0)
    tg.limits.spend(chat.id)
    silent = bool(params.get("disable_notification"))
    message = chat.post(tg.bot, reply_to=quoted, topic=topic, silent=silent, **content)
    return _with_markup(chat, message, markup)


def _quoted(chat, params):
    reply = params.get("reply_parameters") or {"message_id": params.get("reply_to_message_id")}
    optional = (params | reply).get("allow_sending_without_reply")
    if not reply["message_id"] or (optional and not chat.has(reply["message_id"])):
        return None
    return chat.find(reply["message_id"], "be replied")


def _editable(tg, params):
    chat = _chat(tg, params)
    message = chat.find(params.get("message_id"), "edit")
    if message.sender is not tg.bot or message.service or (message.markup and not message.buttons):
        raise bad_request("message can't be edited")
    return chat, message


def _edit(tg, chat, message, params, content):
    markup = checked_markup(params.get("reply_markup"), private=chat.id > 0)
    if markup and "inline_keyboard" not in markup:
        raise bad_request("inline keyboard expected")
    tg.limits.spend(chat.id)
    shown = content.keys() - {"html"}
    if markup == message.markup and all(content[name] == getattr(message, name) for name in shown):
        raise bad_request(NOT_MODIFIED)
    for name, value in content.items():
        setattr(message, name, value)
    message.edited = tg.now()
    return _with_markup(chat, message, markup)


def _with_markup(chat, message, markup):
    message.markup = markup
    if markup:
        chat.keyboards.append((message, markup))
    return message.json()


def _text(tg, params):
    content = _words(tg, params, "text", 4096, "message is too long")
    if not content["text"].strip():
        raise bad_request("message text is empty")
    return content


def _caption(tg, params):
    return _words(tg, params, "caption", 1024, "message caption is too long")


def _words(tg, params, name, longest, too_long):
    html, mode = params.get(name) or "", params.get("parse_mode") or ""
    if mode.lower() not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    try:
        if len(html.encode()) > 32768:
            raise bad_request(too_long)
        text, entities = parse_html(html, tg.users) if mode else (html.strip(" \n"), [])
    except UnicodeEncodeError:
        raise bad_request("text must be encoded in UTF-8") from None
    if len(text) > longest:
        raise bad_request(too_long)
    return {"html": html, "text": text, "entities": entities}


def _photo(tg, params):
    photo = params.get("photo")
    if isinstance(photo, str) and photo.startswith("attach://"):
        photo = params.get(photo.removeprefix("attach://"))
    if not photo:
        raise bad_request("there is no photo in the request")
    file_id = _upload(tg, photo) if isinstance(photo, bytes) else photo
    if file_id not in tg.files:
        raise bad_request("wrong file identifier/HTTP URL specified")
    width, height = Image.open(BytesIO(tg.files[file_id])).size
    size = {"file_id": file_id, "file_unique_id": file_id, "width": width, "height": height}
    return {"photo": tg.files[file_id], "media": {"photo": [size]}}


def _upload(tg, photo):
    if len(photo) > 10 * 2**20:
        raise bad_request("file is too big for a photo")
    try:
        short, long = sorted(Image.open(BytesIO(photo)).size)
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if short + long > 10_000 or long > 20 * short:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    file_id = f"photo-{next(tg.serials)}"
    tg.files[file_id] = photo
    return file_id


METHODS = {
    "sendMessage": send_message,
    "sendPhoto": send_photo,
    "editMessageText": edit_message_text,
    "editMessageCaption": edit_message_caption,
    "editMessageReplyMarkup": edit_message_reply_markup,
    "answerCallbackQuery": answer_callback_query,
    "deleteMessage": delete_message,
    "pinChatMessage": pin_chat_message,
    "unpinChatMessage": unpin_chat_message,
    "getChatMember": get_chat_member,
}
