"""A Telegram on loopback: the bot's side is the Bot API over HTTP, the players' side is Python.

Where Telegram's behaviour is unpublished, the stand-in takes the stricter reading.
"""

from tests.support.standin.errors import (
    ApiError,
    ProxyPage,
    bad_request,
    forbidden,
    too_many_requests,
)
from tests.support.standin.telegram import Telegram

__all__ = ["ApiError", "ProxyPage", "Telegram", "bad_request", "forbidden", "too_many_requests"]
