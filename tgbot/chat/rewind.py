"""After the system clock is set back, a record holds moments that have not come yet."""

from tgbot.chat.record import Record
from tgbot.rules import marks


def rewind(record: Record, seconds: float) -> None:
    """Move back whatever starts a wait. What is due at a time of day stays with the clock."""
    outbox, pace, recent = record.outbox, record.outbox.pace, record.recent
    pace.drained, pace.hold = max(pace.drained - seconds, 0), max(pace.hold - seconds, 0)
    pace.sent = [at - seconds for at in pace.sent]
    outbox.wary_until = max(outbox.wary_until - seconds, 0)
    outbox.sender = outbox.sender and (outbox.sender[0], outbox.sender[1] - seconds)
    recent.answers = [(at - seconds, who, what) for at, who, what in recent.answers]
    recent.entrances = [(at - seconds, who) for at, who in recent.entrances]
    record.round_opened = max(record.round_opened - seconds, 0)
    record.board_stale = record.board_stale and record.board_stale - seconds
    record.game = record.game and marks.rewound(record.game, seconds)
    if record.shelved:
        record.shelved.game = marks.rewound(record.shelved.game, seconds)
