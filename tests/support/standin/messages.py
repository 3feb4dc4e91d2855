"""What is seen in a chat."""

from __future__ import annotations

from dataclasses import dataclass, field

from tests.support.standin.markup import covered, found_entities
from tests.support.standin.people import User


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """`text` is what is read, caption included; `html` is what the bot wrote to obtain it."""

    id: int
    chat: dict
    sender: User
    date: float
    text: str = ""
    html: str = ""
    entities: list = field(default_factory=list)
    markup: dict | None = None
    media: dict | None = None
    photo: bytes | None = None
    extra: dict = field(default_factory=dict)
    reply_to: Message | None = None
    topic: int | None = None
    chain: int | None = None
    service: bool = False
    silent: bool = False
    edited: float | None = None
    deleted: bool = False
    update: dict | None = None

    @property
    def delivered(self):
        """Whether the bot was told of it."""
        return self.update is not None

    @property
    def rows(self):
        return [
            [Button(each["text"], each.get("callback_data"), each.get("url"), self) for each in row]
            for row in (self.markup or {}).get("inline_keyboard", [])
        ]

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def mentions(self):
        """The ids of the users who are linked to."""
        return [entity["user"]["id"] for entity in self.entities if "user" in entity]

    @property
    def tappable(self):
        """The words that Telegram turns into links by itself. A command ends at the space."""
        code = [each for each in self.entities if each["type"] in ("code", "pre")]
        return [
            covered(self.text, found)
            for found in found_entities(self.text)
            if not any(0 <= found["offset"] - each["offset"] < each["length"] for each in code)
        ]

    def button(self, label):
        """The button with that very label, else the first that contains it, else None."""
        fitting = [button for button in self.buttons if label in button.label]
        return min(fitting, key=lambda button: button.label != label, default=None)

    def json(self, quoting=True):
        body = {
            "message_id": self.id,
            "from": self.sender.json(),
            "chat": self.chat,
            "date": int(self.date),
            **self.extra,
            **(self.media or {}),
        }
        if self.text:
            body["caption" if self.media else "text"] = self.text
        if self.entities:
            body["caption_entities" if self.media else "entities"] = self.entities
        if self.markup and "inline_keyboard" in self.markup:
            body["reply_markup"] = self.markup
        if self.edited is not None:
            body["edit_date"] = int(self.edited)
        if self.topic and self.chat.get("is_direct_messages"):
            body["direct_messages_topic"] = {"topic_id": self.topic}
        elif self.topic:
            body |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.chain:
            body["message_thread_id"] = self.chain
        if quoting and self.reply_to and not self.reply_to.deleted:
            body["reply_to_message"] = self.reply_to.json(quoting=False)
        return body

    def __repr__(self):
        notes = [*(self.media or ()), *(self.extra if self.service else ())]
        notes += ["deleted"] * self.deleted
        words = [*(f"({note})" for note in notes), self.text, *(f"[{x}]" for x in self.labels)]
        return f"{self.sender.name}: " + " ".join(filter(None, words)).replace("\n", "\n    ")


@dataclass(frozen=True, slots=True)
class Button:
    """It can still be pressed once it is off its message, as on a screen that lags."""

    label: str
    data: str | None
    url: str | None
    message: Message = field(repr=False)


@dataclass(eq=False, slots=True)
class Press:
    """The bot's answer is `text`, and also `toast` or `alert`, as it is shown."""

    id: str
    user: User
    data: str
    date: float
    answered: bool = False
    text: str | None = None
    toast: str | None = None
    alert: str | None = None
    url: str | None = None
    update: dict | None = field(default=None, repr=False)
