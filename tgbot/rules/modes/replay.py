"""A past day's défi. Its hands may be known by now, so it counts for nothing."""

from tgbot.rules.modes.solo import Solo


class Replay(Solo):
    name = "replay"
    command = shown_as = "defi"
    rematch = "solo"
    takes_options = has_purse = False
    ranked = False
