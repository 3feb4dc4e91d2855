"""A group: its members, its topics, and what privacy mode lets through."""

from tests.support.standin.chats import Chat
from tests.support.standin.entities import COMMAND
from tests.support.standin.errors import bad_request, forbidden
from tests.support.standin.members import ADMINS, GONE, member_json
from tests.support.standin.people import (
    ANONYMOUS_ADMIN,
    CHANNEL_VOICE,
    LINKED_CHANNEL_VOICE,
    OTHER_BOT,
    Channel,
)

SUPERGROUP_IDS = -(10**12)


class Group(Chat):
    """The methods that change a member also take the bot: `group.kick(tg.bot)`."""

    def __init__(self, tg, statuses, *, title, forum, basic, direct_messages):
        super().__init__(tg, (0 if basic else SUPERGROUP_IDS) - next(tg.serials))
        self.statuses = statuses
        self.title = title
        self.forum = forum
        self.direct_messages = direct_messages
        self.type = "group" if basic else "supergroup"
        self.old_id = None
        self.photos_allowed = True
        self.privacy = tg.privacy
        # A bot that is there from the start is taken to have greeted the group.
        self.latest_bot = tg.bot
        self._topics = {None: "open"}

    def join(self, user, by=None):
        if user is self.tg.bot:
            self.privacy = self.tg.privacy
        by = by or (self._somebody() if user.is_bot else user)
        self._set_status(user, "member", by)
        self.announce(by, new_chat_members=[user.json()])

    def leave(self, user, *, notice=True):
        self._remove(user, "left", user, notice)

    def kick(self, user, by=None, *, notice=True):
        self._remove(user, "kicked", by or self._somebody(), notice)

    def promote(self, user):
        self._set_status(user, "administrator", self._somebody())

    def demote(self, user):
        self._set_status(user, "member", self._somebody())

    def mute(self, user):
        self._set_status(user, "restricted", self._somebody())

    unmute = demote

    def other_bot_says(self, text):
        return self.post(OTHER_BOT, text=text)

    def open_topic(self, name="Jeux"):
        """Its id. General is the topic None."""
        assert self.forum, "Only a forum has topics"
        event = {"forum_topic_created": {"name": name, "icon_color": 7322096}}
        opening = self.post(self._somebody(), service=True, extra=event)
        opening.topic = opening.id
        self._topics[opening.id] = "open"
        return self._tell_bot("message", opening).id

    def close_topic(self, topic):
        self._topics[topic] = "closed"
        self.announce(self._somebody(), topic, forum_topic_closed={})

    def reopen_topic(self, topic):
        self._topics[topic] = "open"
        self.announce(self._somebody(), topic, forum_topic_reopened={})

    def delete_topic(self, topic):
        self._topics[topic] = "deleted"
        for message in self.messages:
            message.deleted |= message.topic == topic

    def migrate(self, notices=("member", "old", "new")):
        """Become a supergroup, under another id. Notices left out may be given later, or never."""
        assert self.type == "group", "Only a basic group migrates: tg.group(..., basic=True)"
        self._farewell = self.post(self._somebody(), service=True)
        self.old_id, self.id, self.type = self.id, SUPERGROUP_IDS + self.id, "supergroup"
        self._farewell.extra["migrate_to_chat_id"] = self.id
        self._by_id, self._last_id, self.pinned = {}, 1, []
        self.tg.chats[self.id] = self
        for chat in notices:
            self.migration_notice(chat)

    def migration_notice(self, chat):
        """In the "old" chat, in the "new" one, or as if the bot had just become a "member"."""
        if chat == "member":
            old, new = member_json(self.tg.bot, "left"), self.member(self.tg.bot)
            return self._tell_membership("my_chat_member", self._somebody(), old, new)
        if chat == "old":
            return self._tell_bot("message", self._farewell)
        return self.announce(ANONYMOUS_ADMIN, migrate_from_chat_id=self.old_id)

    def status(self, user):
        return self.statuses.get(user, "left")

    def json(self):
        chat = {"id": self.id, "type": self.type, "title": self.title}
        if self.direct_messages:
            return chat | {"is_direct_messages": True}
        return chat | {"is_forum": True} if self.forum else chat

    def member(self, user):
        return member_json(user, self.status(user))

    def post(self, sender, **content):
        if sender in (self.tg.bot, OTHER_BOT):
            self.latest_bot = sender
        return super().post(sender, **content)

    def check_access(self, chat_id):
        if chat_id != self.id:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise bad_request(upgraded, migrate_to_chat_id=self.id)
        if self.status(self.tg.bot) == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if self.status(self.tg.bot) == "left":
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def check_send(self, topic, photo):
        if self.status(self.tg.bot) == "restricted" or (photo and not self.photos_allowed):
            what = "photos" if photo else "text messages"
            raise bad_request(f"not enough rights to send {what} to the chat")
        if self.direct_messages:
            return
        if topic not in self._topics:
            raise bad_request("message thread not found")
        if self._topics[topic] != "open":
            raise bad_request(f"TOPIC_{self._topics[topic].upper()}")

    def check_pin(self):
        if self.status(self.tg.bot) not in ADMINS:
            raise bad_request("not enough rights to manage pinned messages in the chat")

    def _somebody(self):
        """Who does an admin's work, when the test does not care."""
        people = [user for user in self.statuses if not user.is_bot]
        return min(people, key=lambda user: self.status(user) not in ADMINS)

    def _set_status(self, user, status, by):
        old, self.statuses[user] = self.member(user), status
        if user is self.tg.bot:
            self._tell_membership("my_chat_member", by, old, self.member(user))
        elif self.status(self.tg.bot) in ADMINS:
            self._tell_membership("chat_member", by, old, self.member(user))

    def _remove(self, user, status, by, notice):
        if notice:
            self.announce(by, left_chat_member=user.json())
        self._set_status(user, status, by)

    def _speaker(self, who, anonymous):
        if isinstance(who, Channel):
            if who.linked:
                post = {"sender_chat": who.json(), "is_automatic_forward": True}
                return LINKED_CHANNEL_VOICE, post
            return CHANNEL_VOICE, {"sender_chat": who.json()}
        if anonymous:
            assert self.status(who) in ADMINS, f"{who.name} is not an admin"
            return ANONYMOUS_ADMIN, {"sender_chat": self.json()}
        assert self.status(who) not in GONE, f"{who.name} is not in the group"
        return who, {}

    def _thread(self, message, topic):
        quoted = message.reply_to
        if self.direct_messages:
            message.topic = topic or message.sender.id
        elif self.forum:
            message.topic = topic or (quoted and quoted.topic)
            message.reply_to = quoted or self._by_id.get(topic)
        elif quoted and self.type == "supergroup":
            message.chain = quoted.chain or quoted.id

    def _reaches_bot(self, message):
        bot, quoted = self.tg.bot, message.reply_to
        if self.status(bot) in GONE:
            return False
        sees_all = not self.privacy or self.direct_messages or self.status(bot) in ADMINS
        if message.service or message.delivered or sees_all:
            return True
        if quoted and not (quoted.service or quoted.deleted):
            if quoted.sender is OTHER_BOT:
                return False
            if quoted.sender is bot or quoted.delivered:
                return True
        if not (command := COMMAND.match(message.text)):
            return False
        return command[1].lower() == bot.username.lower() if command[1] else self.latest_bot is bot
