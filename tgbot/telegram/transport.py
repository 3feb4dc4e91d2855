"""python-telegram-bot's `Bot`, over aiohttp: its default transport costs twice the CPU."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import InvalidToken, NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData

from tgbot.config import SetupError

TIMEOUT = 8  # for a whole call, and shorter than a worker's lease on an outbox


class Transport(BaseRequest):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """The session is its owner's to open and close."""

    async def shutdown(self) -> None:
        """The session is its owner's to open and close."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=aiohttp.ClientTimeout(seconds)
            ) as response:
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NetworkError(type(error).__name__) from None  # its own words quote the token


def _body(data: RequestData | None) -> aiohttp.FormData | None:
    if data is None:
        return None
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form


@asynccontextmanager
async def connect(token: str, api_url: str) -> AsyncIterator[Bot]:
    """A bot that Telegram has recognised."""
    address = urlsplit(api_url)
    direct = address.scheme != "https" or proxy_bypass(address.hostname or "")
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=256),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=None if direct else getproxies().get("https"),
    ) as session:
        transport = Transport(session)
        bot = Bot(token, f"{api_url}/bot", request=transport, get_updates_request=transport)
        try:
            await bot.initialize()
        except InvalidToken:
            raise rejected() from None
        except (TelegramError, KeyError, TypeError) as error:
            raise SetupError(
                f"Cannot reach Telegram at {address.hostname}: {type(error).__name__}."
            ) from None
        yield bot


def rejected() -> SetupError:
    return SetupError("Telegram rejected TELEGRAM_BOT_TOKEN: copy it again from @BotFather.")
