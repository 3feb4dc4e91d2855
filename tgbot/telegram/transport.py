"""python-telegram-bot's `Bot`, over aiohttp: its default transport costs twice the CPU."""

import os
import re
import socket
import ssl
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import aiohttp_socks
import msgspec
from telegram import Bot
from telegram.error import TelegramError
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning

from tgbot.config import Route, SetupError
from tgbot.telegram.failures import Failure, trace

# The library's own methods build objects that insist on fields which we do not use, and which
# Telegram does not always send. Building them would also add a quarter to the CPU of a move.
warnings.filterwarnings("ignore", "Please use 'Bot.", PTBUserWarning)

TIMEOUT = 8  # for a whole call
_PROXY_ERRORS = (
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    aiohttp.ClientProxyConnectionError,
    aiohttp.ClientHttpProxyError,
)


class _Parameters(msgspec.Struct):
    retry_after: float = 0
    migrate_to_chat_id: int | None = None


class _Answer(msgspec.Struct):
    ok: bool
    result: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    error_code: int = 0
    description: str = ""
    parameters: _Parameters = msgspec.field(default_factory=_Parameters)


async def call(bot: Bot, method: str, seconds: float = TIMEOUT, **parameters: Any) -> Any:
    """The result as Telegram's JSON. Raises Failure, which has then been counted and logged."""
    given = {name: value for name, value in parameters.items() if value is not None}
    try:
        return await bot.do_api_request(method, given, read_timeout=seconds)
    except Failure as failure:
        trace(method, parameters.get("chat_id"), failure)
        raise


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

    @staticmethod
    def parse_json_payload(payload: bytes) -> Any:
        return msgspec.json.decode(payload)  # `_check` has passed it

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
            status, body = await self.exchange(url, request_data, seconds)
        except (aiohttp.ClientError, OSError, EOFError, *_PROXY_ERRORS) as error:
            raise Failure(_cause(error, seconds)) from None  # its own words quote the token
        _check(status, body)
        return 200, body

    async def exchange(
        self, url: str, data: RequestData | None, seconds: float
    ) -> tuple[int, bytes]:
        body, timeout = await _body(data), aiohttp.ClientTimeout(seconds)
        async with self._session.post(url, data=body, timeout=timeout) as response:
            return response.status, await response.read()


async def _body(data: RequestData | None) -> aiohttp.BytesPayload | None:
    """In one piece: aiohttp would make a system call for each part of a form."""
    if data is None:
        return None
    if not data.contains_files:
        fields = msgspec.json.encode(data.parameters)
        return aiohttp.BytesPayload(fields, content_type="application/json")
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    parts = form()
    return aiohttp.BytesPayload(await parts.as_bytes(), content_type=parts.content_type)


def _check(status: int, body: bytes) -> None:
    """Only an answer in the Bot API's own form says anything about the call."""
    try:
        answer = msgspec.json.decode(body, type=_Answer, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Failure(
            f"HTTP {status} from something that is not the Bot API. If this lasts,"
            " check TELEGRAM_API_URL and any proxy"
        ) from None
    if not (answer.ok and answer.result):
        words = re.sub(
            r"(?s)(parse [^:]*):.*", r"\1", answer.description
        )  # what follows quotes the message
        raise Failure(
            words or f"HTTP {status}",
            answer.error_code or status,
            wait=max(answer.parameters.retry_after, 0),
            moved_to=answer.parameters.migrate_to_chat_id,
        )


def _cause(error: BaseException, seconds: float) -> str:
    """With its remedy. It holds no address, which could hold the token or a password."""
    proxy = "Check the address and password in HTTPS_PROXY or ALL_PROXY"
    inner = getattr(error, "certificate_error", None) or getattr(error, "os_error", error)
    number = getattr(inner, "errno", None)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered HTTP {error.status}. {proxy}"
    if isinstance(error, aiohttp_socks.ProxyError):
        return f"the proxy refused ({error}). {proxy}"
    if isinstance(error, _PROXY_ERRORS):
        return f"the proxy cannot be reached. {proxy}"
    if isinstance(inner, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({inner.verify_message}). Check this machine's date"
            " and CA certificates, or name your own authority's file in SSL_CERT_FILE"
        )
    if isinstance(inner, ssl.SSLError):
        return f"TLS failed ({inner.reason}). Check that TELEGRAM_API_URL should be https://"
    if isinstance(inner, socket.gaierror):
        return "its name is not found. Check TELEGRAM_API_URL and this machine's DNS"
    if isinstance(error, TimeoutError):
        return f"no answer in {seconds:g} s. If this lasts, check the network and any proxy"
    if isinstance(error, aiohttp.ClientConnectorError) and number:
        return f"{os.strerror(number).lower()}. Check TELEGRAM_API_URL and the network"
    return f"the connection was lost ({type(error).__name__})"


def open_session(route: Route) -> aiohttp.ClientSession:
    options: dict[str, Any] = {"limit": 256}
    if route.authorities:
        try:
            options["ssl"] = ssl.create_default_context(cafile=route.authorities)
        except OSError:
            raise SetupError(
                "SSL_CERT_FILE must name a readable file of PEM certificates."
            ) from None
    scheme, _, rest = (route.proxy or "").partition("://")
    if scheme.startswith("socks"):
        # Names are resolved by the proxy where it can: a network that needs one often lies.
        url, remote = f"{scheme[:6]}://{rest}", scheme != "socks4"
        connector: aiohttp.TCPConnector = aiohttp_socks.ProxyConnector.from_url(
            url, rdns=remote, **options
        )
        return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(**options),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=route.proxy,
    )


@asynccontextmanager
async def connect(token: str, api_url: str, route: Route | None = None) -> AsyncIterator[Bot]:
    """A bot that Telegram has recognised."""
    async with open_session(route or Route()) as session:
        transport = Transport(session)
        bot = Bot(token, f"{api_url}/bot", request=transport, get_updates_request=transport)
        where = f"Cannot reach Telegram at {urlsplit(api_url).hostname}"
        try:
            await bot.initialize()
        except Failure as failure:
            refused = failure.status in (401, 404)  # 404 is for a token of the wrong form
            raise rejected() if refused else SetupError(f"{where}: {failure.cause}.") from None
        except (TelegramError, KeyError, TypeError):
            raise SetupError(f"{where}: its answer is not a bot. Check TELEGRAM_API_URL.") from None
        yield bot


def rejected() -> SetupError:
    return SetupError("Telegram rejected TELEGRAM_BOT_TOKEN: copy it again from @BotFather.")
