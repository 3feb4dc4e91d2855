"""Updates in: what each one means to a chat, if anything."""

import re

from telegram import Bot

from tgbot.chat.inputs import (
    Anonymous,
    Comments,
    Departed,
    DirectTopic,
    Input,
    Invited,
    Line,
    Migrated,
    Person,
    Press,
    RightsChanged,
    Thread,
)
from tgbot.telegram.shapes import MemberChange, Message, Query, Update, User

WANTED = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
_COMMAND = re.compile(r"(/[^\s@]+)@(\w+)")

Arrival = tuple[int, Input | Migrated]


def arrival(update: Update, me: Bot) -> Arrival | None:
    key = update.update_id
    if (message := update.message or update.edited_message) and message.chat:
        chat = message.chat.id
        if message.migrate_from_chat_id:
            return message.migrate_from_chat_id, Migrated(chat)
        notice = update.message and _notice(message, me, key)
        happened = notice or _line(message, chat, me, key, edited=not update.message)
        return (chat, happened) if happened else None
    if (query := update.callback_query) and query.message and query.message.chat:
        return query.message.chat.id, _press(query, query.message, key)
    if (change := update.my_chat_member) and change.chat.type != "channel":
        return change.chat.id, _own_standing(change, key)
    if (change := update.chat_member) and not (member := change.new_chat_member).present:
        return (change.chat.id, Departed(member.user.id, key)) if member.user else None
    return None


def _notice(message: Message, me: Bot, key: int) -> Input | Migrated | None:
    if message.migrate_to_chat_id:
        return Migrated(message.migrate_to_chat_id)
    if left := message.left_chat_member:
        return RightsChanged(False, key) if left.id == me.id else Departed(left.id, key)
    if message.group_chat_created or any(user.id == me.id for user in message.new_chat_members):
        return Invited(key, language=message.sender.language_code if message.sender else None)
    closed = message.forum_topic_closed is not None
    if closed or message.forum_topic_reopened is not None:
        return RightsChanged(not closed, key, whole=False, thread=_thread(message))
    return None


def _line(message: Message, chat: int, me: Bot, key: int, edited: bool) -> Line | None:
    sender, words = message.sender, message.text or message.caption
    gesture = message.sticker or message.animation or message.photo
    speech = message.voice or message.video_note or message.audio or message.video
    opaque = not (words or gesture) and bool(speech or message.document)
    if sender is None or message.forward_origin is not None or not (words or gesture or opaque):
        return None
    quoted = message.reply_to_message
    author = quoted.sender if quoted and quoted.forum_topic_created is None else None
    answers_us = author is not None and author.id == me.id
    text = _whole(words).strip()
    if command := _COMMAND.match(text):
        if command[2].lower() != me.username.lower():
            return None
        text, named = command[1] + text[command.end() :], 1
    else:
        text, named = re.subn(rf"(?i)@{me.username}\b[,:]?", " ", text)
    anonymous = None
    if message.sender_chat:
        anonymous = (
            Anonymous.ANONYMOUS_ADMIN if message.sender_chat.id == chat else Anonymous.CHANNEL
        )
    # Every comment replies to the channel's post, and so to nobody.
    to_somebody = author is not None and not (quoted and quoted.is_automatic_forward)
    return Line(
        by=Person(sender.id, _name(sender), anonymous, sender.language_code),
        key=key,
        message=message.message_id,
        thread=_thread(message),
        chain=_chain(message),
        text=text.strip(),
        opaque=opaque,
        addressed=chat > 0 or bool((words or opaque) and (answers_us or named)),
        edited=edited,
        quoted=(quoted.edit_date or quoted.date) if quoted and answers_us else None,
        to_another=bool(to_somebody and author and author.id not in (me.id, sender.id)),
        typed=message.edit_date or message.date,
    )


def _press(query: Query, message: Message, key: int) -> Press:
    return Press(
        by=Person(query.sender.id, _name(query.sender), None, query.sender.language_code),
        key=key,
        message=None if message.date == 0 else message.message_id,
        thread=_thread(message),
        chain=_chain(message),
        data=_whole(query.data),
    )


def _own_standing(change: MemberChange, key: int) -> Input:
    new = change.new_chat_member
    speaks = new.present and (new.status != "restricted" or new.can_send_messages)
    if speaks and not change.old_chat_member.present and change.chat.id < 0:
        language = change.sender.language_code if change.sender else None
        return Invited(key, change.chat.type == "group", language)
    return RightsChanged(speaks, key)


def _thread(message: Message) -> Thread:
    if message.direct_messages_topic:
        return DirectTopic(message.direct_messages_topic.topic_id)
    if message.is_topic_message:
        return message.message_thread_id
    post = message if message.is_automatic_forward else message.reply_to_message
    return (
        Comments(post.message_id)
        if post and post.is_automatic_forward and post.message_id
        else None
    )


def _chain(message: Message) -> int | None:
    """A reply to a reply names the first message, but not whether that is a channel's post."""
    quoted, first = message.reply_to_message, message.message_thread_id
    return None if message.is_topic_message or (quoted and quoted.message_id == first) else first


def _name(user: User) -> str:
    return _whole(user.first_name)[:64]


def _whole(text: str) -> str:
    """Half of a surrogate pair can be neither stored nor sent."""
    return text.encode(errors="replace").decode()
