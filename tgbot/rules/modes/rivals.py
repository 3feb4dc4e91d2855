"""One person against bots, by the rules of a partie but with no clock."""

from tgbot.rules.modes.base import Mode


class Rivals(Mode):
    name = "rivals"
    command = "solo"
    shown_as = "partie"
    offers_aids = True
