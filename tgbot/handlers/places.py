"""Where in a chat somebody speaks, and how the game follows its players there."""

from tgbot.chat.inputs import Comments, Line, Press, Thread
from tgbot.chat.record import Record


def thread_of(record: Record, said: Line | Press) -> Thread:
    """A chain that may be a post's comments counts as such to open a game, or to go on with it."""
    comments = Comments(said.chain) if said.chain else None
    followed = comments == record.outbox.thread or not record.running
    return said.thread or (comments if followed else None)


def within_earshot(record: Record, thread: Thread) -> bool:
    """Whether a plain line may be for the game. Comments show in the group's main thread too."""
    played = record.outbox.thread
    return thread == played or (thread is None and isinstance(played, Comments))


def progress(record: Record) -> object:
    """Differs after any move."""
    rounds = record.game.rounds if record.game else []
    return [(len(round_.moves), round_.pending) for round_ in rounds]
