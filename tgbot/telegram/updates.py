"""Updates in: what each one means to a table, if anything."""

import re

from telegram import (
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    Update,
    User,
)

from tgbot.chat.inputs import (
    Anonymous,
    Departed,
    Input,
    Invited,
    Line,
    Migrated,
    Person,
    Press,
    RightsChanged,
)

WANTED = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
_COMMAND = re.compile(r"(/[^\s@]+)@(\w+)")

Arrival = tuple[int, Input | Migrated]


def arrival(update: Update, me: User) -> Arrival | None:
    key = update.update_id
    if message := update.message or update.edited_message:
        if message.migrate_from_chat_id:
            return message.migrate_from_chat_id, Migrated(message.chat.id)
        happened = _notice(message, me, key) or _line(message, me, key, edited=not update.message)
        return (message.chat.id, happened) if happened else None
    if (query := update.callback_query) and query.message:
        return query.message.chat.id, _press(query, key)
    if (change := update.my_chat_member) and change.chat.type != Chat.CHANNEL:
        return change.chat.id, _own_standing(change, key)
    if (change := update.chat_member) and not _present(change.new_chat_member):
        return change.chat.id, Departed(change.new_chat_member.user.id, key)
    return None


def _notice(message: Message, me: User, key: int) -> Input | Migrated | None:
    if message.migrate_to_chat_id:
        return Migrated(message.migrate_to_chat_id)
    if left := message.left_chat_member:
        return RightsChanged(False, key) if left.id == me.id else Departed(left.id, key)
    if message.group_chat_created or me in message.new_chat_members:
        return Invited(key)
    if message.forum_topic_closed or message.forum_topic_reopened:
        return RightsChanged(
            not message.forum_topic_closed, key, whole=False, thread=_topic(message)
        )
    return None


def _line(message: Message, me: User, key: int, edited: bool) -> Line | None:
    sender, media = message.from_user, message.sticker or message.photo or message.voice
    if sender is None or message.forward_origin or not (message.text or media):
        return None
    quoted = message.reply_to_message
    answers_us = bool(quoted and quoted.from_user == me and not quoted.forum_topic_created)
    text = _whole(message.text or "").strip()
    if command := _COMMAND.match(text):
        if command[2].lower() != (me.username or "").lower():
            return None
        text, named = command[1] + text[command.end() :], 1
    else:
        text, named = re.subn(rf"(?i)@{me.username}\b[,:]?", " ", text)
    anonymous = None
    if message.sender_chat:
        anonymous = (
            Anonymous.ANONYMOUS_ADMIN if message.sender_chat == message.chat else Anonymous.CHANNEL
        )
    return Line(
        by=Person(sender.id, _name(sender), anonymous),
        key=key,
        message=message.message_id,
        thread=_topic(message),
        text=text.strip(),
        addressed=message.chat.type == Chat.PRIVATE or bool(message.text and (answers_us or named)),
        edited=edited,
        quoted=(quoted.edit_date or quoted.date).timestamp() if quoted and answers_us else None,
        to_another=bool(
            quoted and quoted.from_user not in (me, sender) and not quoted.forum_topic_created
        ),
        typed=(message.edit_date or message.date).timestamp(),
    )


def _press(query: CallbackQuery, key: int) -> Press:
    message = (
        query.message
        if isinstance(query.message, Message) and query.message.is_accessible
        else None
    )
    return Press(
        by=Person(query.from_user.id, _name(query.from_user)),
        key=key,
        message=message.message_id if message else None,
        thread=_topic(message) if message else None,
        data=_whole(query.data or ""),
    )


def _own_standing(change: ChatMemberUpdated, key: int) -> Input:
    new = change.new_chat_member
    speaks = _present(new) and (not isinstance(new, ChatMemberRestricted) or new.can_send_messages)
    if speaks and not _present(change.old_chat_member) and change.chat.type != Chat.PRIVATE:
        return Invited(key)
    return RightsChanged(speaks, key)


def _present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _topic(message: Message) -> int | None:
    """Outside a forum, a reply chain has a thread id too, which is no topic."""
    return message.message_thread_id if message.is_topic_message else None


def _name(user: User) -> str:
    return _whole(user.first_name)[:64]


def _whole(text: str) -> str:
    """Half of a surrogate pair can be neither stored nor sent."""
    return text.encode(errors="replace").decode()
