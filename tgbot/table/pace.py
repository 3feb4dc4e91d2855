"""Telegram's limits for one chat, which sends and edits share."""

from msgspec import Struct

BURST = 3  # messages that may follow the first at once; then one a second
GROUP_LIMIT, WINDOW = 20, 61  # twenty a minute, with a second to spare
LONGEST_GAP = 5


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
        latest_first = zip(reversed(self.sent), reversed(range(GROUP_LIMIT - spare)), strict=False)
        window = (at + WINDOW - left * LONGEST_GAP for at, left in latest_first)
        return max(self.hold, self.drained - BURST, *window)

    def note(self, now: float, group: bool) -> None:
        self.drained = max(self.drained, now) + 1
        if group:
            self.sent = [*(at for at in self.sent if at > now - WINDOW), now]

    def back_off(self, now: float, seconds: float | None) -> None:
        self.hold = now + (seconds or min(2**self.failures, 60))
        self.failures = min(self.failures + 1, 6)
