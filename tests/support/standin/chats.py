"""What people can do in any chat, and the private chat."""

from tests.support.standin.changes import PATIENCE, Changes
from tests.support.standin.entities import typed_entities
from tests.support.standin.errors import bad_request, forbidden
from tests.support.standin.messages import Button, Message, Press

FILE = {"file_id": "theirs", "file_unique_id": "theirs"}
PICTURE = FILE | {"width": 512, "height": 512}
MEDIA = {
    "photo": [PICTURE],
    "sticker": PICTURE | {"type": "regular", "is_animated": False, "is_video": False},
    "voice": FILE | {"duration": 2},
    "audio": FILE | {"duration": 2},
    "video": PICTURE | {"duration": 2},
    "animation": PICTURE | {"duration": 2},
    "video_note": FILE | {"length": 240, "duration": 2},
    "document": FILE,
}


class Chat:
    direct_messages = False

    def __init__(self, tg, chat_id):
        self.tg = tg
        self.id = chat_id
        self.messages = []
        self.bot_messages = []
        self.pinned = []
        self.keyboards = []
        self.changes = Changes()
        self._by_id = {}
        self._last_id = 1  # Never a topic's: it stands for General.
        self._already_read = 0

    @property
    def last(self):
        """The bot's newest message, or None."""
        return self.bot_messages[-1] if self.bot_messages else None

    @property
    def news(self):
        """The messages that the bot has sent since the latest say or press."""
        return self.bot_messages[self._already_read :]

    @property
    def every_button(self):
        """Every callback button that the bot ever showed here, oldest first."""
        return [
            Button(button["text"], button["callback_data"], None, message)
            for message, markup in self.keyboards
            for row in markup.get("inline_keyboard", [])
            for button in row
            if "callback_data" in button
        ]

    def transcript(self):
        return "\n".join(map(repr, self.messages))

    async def until(self, predicate, timeout=PATIENCE):
        """Like Telegram.until, but only woken by the bot's calls about this chat."""
        try:
            return await self.changes.until(predicate, timeout)
        except TimeoutError:
            raise AssertionError(f"Waited in vain, after:\n{self.transcript()}") from None

    async def hears(self, words="", timeout=PATIENCE):
        """The first message with these words that the bot sends after the latest say or press."""

        def heard():
            return next((new for new in self.news if words in new.text), None)

        return await self.until(heard, timeout)

    def say(
        self,
        who,
        text="",
        *,
        reply_to=None,
        topic=None,
        media=None,
        forwarded_from=None,
        mentions=(),
        anonymous=False,
    ):
        """`media` is a key of MEDIA, and makes the text a caption."""
        self._already_read = len(self.bot_messages)
        sender, extra = self._speaker(who, anonymous)
        if forwarded_from:
            origin = {"type": "user", "sender_user": forwarded_from.json(), "date": 1}
            extra["forward_origin"] = origin
        message = self.post(
            sender,
            reply_to=reply_to,
            topic=topic,
            text=text.strip(),
            entities=typed_entities(text.strip(), mentions),
            media=media and {media: MEDIA[media]},
            extra=extra,
        )
        return self._tell_bot("message", message)

    def edit(self, message, text):
        message.text, message.entities = text, typed_entities(text)
        message.edited = self.tg.now()
        return self._tell_bot("edited_message", message)

    def react(self, message):
        """A reaction, like a link preview or a pin, can pass for an edit."""
        return self.edit(message, message.text)

    def delete(self, message):
        message.deleted = True

    def button(self, label):
        """From the newest message that has one."""
        for message in reversed(self.bot_messages):
            if not message.deleted and (button := message.button(label)):
                return button
        raise AssertionError(f"No button {label!r} in:\n{self.transcript()}")

    def press(self, who, button=None, *, message=None, data=None, inaccessible=False):
        """Press a Button, or the one with that label, or send raw data as if from a button."""
        if isinstance(button, str):
            label, button = button, (message or self).button(button)
            assert button, f"No button {label!r} on {message}"
        if button:
            message, data = button.message, button.data
        message = message or self.last
        assert data is not None, f"{button} sends nothing to the bot"
        self._already_read = len(self.bot_messages)
        press = Press(str(next(self.tg.serials)), who, data, self.tg.now())
        if inaccessible or message.deleted:
            shown = {"message_id": message.id, "chat": message.chat, "date": 0}
        else:
            shown = message.json()
        query = {"id": press.id, "from": who.json(), "chat_instance": str(message.chat["id"])}
        query |= {"message": shown, "data": data}
        self.tg.open_presses[press.id] = press, self
        self.tg.pressers[press.id] = who.id
        press.update = self.tg.updates.add("callback_query", query)
        return press

    def post(self, sender, *, reply_to=None, topic=None, **content):
        self._last_id += 1
        message = Message(self._last_id, self.json(), sender, self.tg.now(), **content)
        if reply_to and reply_to.chat["id"] == self.id:
            message.reply_to = reply_to
        self._thread(message, topic)
        self._by_id[message.id] = message
        self.messages.append(message)
        if sender is self.tg.bot and not message.service:
            self.bot_messages.append(message)
        return message

    def announce(self, sender, topic=None, **event):
        """A service message."""
        return self._tell_bot("message", self.post(sender, topic=topic, service=True, extra=event))

    def has(self, message_id):
        return message_id in self._by_id and not self._by_id[message_id].deleted

    def find(self, message_id, purpose):
        if not self.has(message_id):
            raise bad_request(f"message to {purpose} not found")
        return self._by_id[message_id]

    def _tell_bot(self, kind, message):
        if self._reaches_bot(message):
            message.update = self.tg.updates.add(kind, message.json())
        return message

    def _tell_membership(self, kind, by, old, new):
        change = {"chat": self.json(), "from": by.json(), "date": int(self.tg.now())}
        self.tg.updates.add(kind, change | {"old_chat_member": old, "new_chat_member": new})


class Private(Chat):
    def __init__(self, tg, user):
        super().__init__(tg, user.id)
        self.user = user
        self.started = False
        self.blocked = False
        self.deactivated = False
        self.topics = set()  # where the bot has topics turned on

    def block(self):
        self._set_blocked(True)

    def unblock(self):
        self._set_blocked(False)

    def json(self):
        return {"id": self.id, "type": "private", **self.user.names()}

    def member(self, user):
        if user is self.tg.bot and self.blocked:
            return {"user": user.json(), "status": "kicked", "until_date": 0}
        return {"user": user.json(), "status": "member"}

    def check_access(self, chat_id):
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def check_send(self, topic, photo):
        if topic is not None and topic not in self.topics:
            raise bad_request("message thread not found")

    def check_pin(self):
        """Always allowed."""

    def _set_blocked(self, blocked):
        old, self.blocked = self.member(self.tg.bot), blocked
        self._tell_membership("my_chat_member", self.user, old, self.member(self.tg.bot))

    def _speaker(self, who, anonymous):
        assert who is self.user and not (anonymous or self.blocked), f"{who} cannot write here"
        self.started = True
        return who, {}

    def _thread(self, message, topic):
        assert topic is None or topic in self.topics, "This private chat has no such topic"
        message.topic = topic

    def _reaches_bot(self, message):
        return True
