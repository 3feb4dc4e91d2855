"""The fields of an update that we use. Telegram may add others, or leave out most of these."""

from msgspec import Struct, field


class User(Struct):
    id: int
    first_name: str = ""
    language_code: str | None = None


class Chat(Struct):
    id: int
    type: str = ""


class DirectTopic(Struct):
    topic_id: int


class Message(Struct):
    message_id: int | None = None
    chat: Chat | None = None
    date: int | None = None  # 0 for a message that the bot can no longer see
    edit_date: int | None = None
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    text: str = ""
    caption: str = ""
    reply_to_message: "Message | None" = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    direct_messages_topic: DirectTopic | None = None
    is_automatic_forward: bool = False
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None
    new_chat_members: list[User] = []
    left_chat_member: User | None = None
    group_chat_created: bool = False
    # For the rest, only their presence counts.
    forward_origin: object = None
    forum_topic_created: object = None
    forum_topic_closed: object = None
    forum_topic_reopened: object = None
    sticker: object = None
    animation: object = None
    photo: object = None
    voice: object = None
    video_note: object = None
    audio: object = None
    video: object = None
    document: object = None


class Query(Struct):
    id: str
    sender: User = field(name="from")
    message: Message | None = None
    data: str = ""


class Member(Struct):
    status: str = ""
    user: User | None = None
    is_member: bool = True
    can_send_messages: bool = False  # for a restricted member

    @property
    def present(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class MemberChange(Struct):
    chat: Chat
    new_chat_member: Member
    old_chat_member: Member = field(default_factory=Member)
    sender: User | None = field(name="from", default=None)


class Update(Struct):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Query | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None
