"""What each person has made the bot say in a group lately, so that nobody can make it spam."""

from zlib import crc32

from msgspec import Struct

from tgbot.rules.hours import MINUTE

# Of a group's twenty messages a minute, answers to single people get half at most.
ANSWERS_EACH, ANSWERS_IN_ALL = 8, 10
ENTRANCES, ENTRANCE_TIME = 6, 5 * MINUTE  # seats taken and games opened, by one person
ECHO = 20  # seconds during which the same answer is not given a third time


class Recent(Struct, omit_defaults=True):
    """People are told apart by a digest too short to identify anybody."""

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
