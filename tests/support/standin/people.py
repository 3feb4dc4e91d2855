"""Who can post in a chat."""

from dataclasses import dataclass


@dataclass(eq=False, slots=True)
class User:
    """Assign to `name` to rename somebody."""

    id: int
    name: str
    username: str | None = None
    last_name: str | None = None
    is_bot: bool = False
    language: str | None = None

    def names(self):
        names = {"first_name": self.name, "last_name": self.last_name, "username": self.username}
        return {field: value for field, value in names.items() if value is not None}

    def json(self):
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": self.is_bot, **self.names(), **language}


@dataclass(eq=False, slots=True)
class Channel:
    """The posts of a `linked` channel are forwarded to the group by Telegram itself."""

    id: int
    name: str
    linked: bool = False

    def json(self):
        return {"id": self.id, "type": "channel", "title": self.name}


ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL_VOICE = User(136817688, "Channel", "Channel_Bot", is_bot=True)
LINKED_CHANNEL_VOICE = User(777000, "Telegram")
OTHER_BOT = User(4242, "Another bot", "another_bot", is_bot=True)
