"""A solo on the day's hands, which are the same for everybody."""

from tgbot.rules.modes.solo import Solo


class Defi(Solo):
    name = command = "defi"
    rematch = "solo"
    takes_options = has_purse = False
    shared_deal = True
    offers_aids = False  # one stray tap would unrank it
