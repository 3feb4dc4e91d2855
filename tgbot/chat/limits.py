"""Rate limits in one chat: Telegram's on our sends and edits, and ours on each person."""

from zlib import crc32

from msgspec import Struct

from tgbot.rules.hours import MINUTE

BURST = 3  # messages that may follow the first at once; then one a second
GROUP_LIMIT, WINDOW = 20, 61  # twenty a minute, with a second to spare
LONGEST_GAP = 5
LONGEST_BACKOFF = 16

# Of a group's twenty messages a minute, answers to single people get half at most.
ANSWERS_EACH, ANSWERS_IN_ALL = 8, 10
ENTRANCES, ENTRANCE_TIME = 6, 5 * MINUTE  # seats taken and games opened, by one person
ECHO = 20  # seconds during which the same answer is not given a third time


class Pace(Struct, omit_defaults=True):
    drained: float = 0  # when the burst allowance will be whole again
    sent: list[float] = []  # in a group, over the last window
    hold: float = 0  # after a 429 or a failure
    failures: int = 0

    def free_at(self, spare: int = 0) -> float:
        """When the next message may go, if `spare` of the window's messages are left alone.

        Enough of the window is always held back for one message every few seconds, so that a
        lively group slows down rather than falling silent for a minute.
        """
        free = max(self.hold, self.drained - BURST)
        if not self.sent:
            return free
        latest_first = zip(reversed(self.sent), reversed(range(GROUP_LIMIT - spare)), strict=False)
        window = (at + WINDOW - left * LONGEST_GAP for at, left in latest_first)
        return max(free, *window)

    def note(self, now: float, group: bool) -> None:
        self.drained = max(self.drained, now) + 1
        if group:
            self.sent = [*(at for at in self.sent if at > now - WINDOW), now]

    def back_off(self, now: float, seconds: float | None) -> None:
        self.hold = now + (seconds or min(2 ** min(self.failures, 9), LONGEST_BACKOFF))
        self.failures += 1


class Recent(Struct, omit_defaults=True):
    """What each person has made the bot say in a group lately, so that nobody can make it spam.

    People are told apart by a digest too short to identify anybody.
    """

    answers: list[tuple[float, int, int]] = []
    entrances: list[tuple[float, int]] = []

    def allow_answer(self, now: float, user: int, words: str, once: bool) -> bool:
        answers = [answer for answer in self.answers if answer[0] > now - MINUTE]
        who, what = _digest(user), _digest(words)
        echoes = sum(said == what and at > now - ECHO for at, _, said in answers)
        own = sum(to == who for _, to, _ in answers)
        if own >= ANSWERS_EACH or len(answers) >= ANSWERS_IN_ALL or echoes >= (1 if once else 2):
            return False
        self.answers = [*answers, (now, who, what)]
        return True

    def restless(self, now: float, user: int) -> bool:
        who = _digest(user)
        return sum(by == who and at > now - ENTRANCE_TIME for at, by in self.entrances) >= ENTRANCES

    def enter(self, now: float, user: int) -> None:
        kept = [entrance for entrance in self.entrances if entrance[0] > now - ENTRANCE_TIME]
        self.entrances = [*kept[-10 * ENTRANCES :], (now, _digest(user))]


def _digest(value: object) -> int:
    return crc32(str(value).encode()) & 0xFFFF
