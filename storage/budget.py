"""The send budget: a sliding window, in whole milliseconds so that a wait is never a rounding."""

from collections import deque

# A second and a margin, because sends do not reach Telegram as evenly spaced as they left.
WINDOW_MS = 1050


class Budget:
    """The budget of a single process."""

    def __init__(self) -> None:
        self._grants: deque[int] = deque()

    def spend(self, now: float, per_second: int) -> float:
        moment, grants = round(now * 1000), self._grants
        # Grants from the future go too, or a clock set back would stop every send.
        while grants and abs(moment - grants[0]) >= WINDOW_MS:
            grants.popleft()
        if len(grants) >= per_second:
            return (grants[0] + WINDOW_MS - moment) / 1000
        grants.append(moment)
        return 0
