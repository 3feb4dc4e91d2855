"""The webhook: any number of identical workers, each confirming only what it has stored."""

import hmac
from urllib.parse import unquote, urlsplit

import msgspec
from aiohttp import web

from tgbot.config import SetupError
from tgbot.service import metrics
from tgbot.telegram.failures import Failure, trace
from tgbot.telegram.lanes import Lanes
from tgbot.telegram.transport import call
from tgbot.telegram.updates import WANTED
from tgbot.telegram.worker import RETRY, Worker

LARGEST_BODY = 256 * 1024
LONGEST_RETRY = 120  # Telegram's longest pause before it delivers an update again
WATCH_BEAT = 5


class _Envelope(msgspec.Struct):
    update_id: int


class Webhook:
    def __init__(self, worker: Worker, url: str, secret: str) -> None:
        self._worker, self._url, self._secret = worker, url, secret
        self._path = unquote(urlsplit(url).path) or "/"
        self._started = worker.clock.now()
        self.route = web.post("/{path:.*}", self._receive)

    async def register(self) -> None:
        """Workers that start together meet a 429, and take turns."""
        await self._worker.keep_calling(self._set_webhook)

    async def run(self) -> None:
        await Lanes(self._worker).resume()  # the worker before this one may have been polling
        while True:
            await self._worker.keep_calling(self.watch)
            await self._worker.clock.sleep(RETRY if self._worker.behind else WATCH_BEAT)

    async def watch(self) -> None:
        """Hold the game clocks while Telegram keeps updates that it could not deliver."""
        bot = self._worker.bot
        try:
            hook = await call(bot, "getWebhookInfo")
        except Failure as failure:
            if failure.status != 404:
                raise
            hook = await call(bot, "getMe")  # a gateway may not serve every method
        hook = hook if isinstance(hook, dict) else {}
        failed = hook.get("last_error_date", 0)
        retrying = self._worker.clock.now() < max(failed, self._started) + LONGEST_RETRY
        self._worker.behind = retrying and hook.get("pending_update_count", 0) > 0

    async def _set_webhook(self) -> None:
        hook = {"url": self._url, "allowed_updates": WANTED, "secret_token": self._secret}
        try:
            await self._worker.bot.do_api_request("setWebhook", hook)
        except Failure as failure:
            if failure.status == 400:
                raise SetupError(f"Telegram refused WEBHOOK_URL: {failure.cause}") from None
            trace("setWebhook", None, failure)
            raise

    async def _receive(self, request: web.Request) -> web.Response:
        if request.path != self._path:
            return web.Response(status=404)
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            return web.Response(status=403)
        if (request.content_length or 0) > LARGEST_BODY:
            return web.Response(status=413)
        try:
            raw = msgspec.json.decode(await request.read())
            key = msgspec.convert(raw, _Envelope).update_id
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return web.Response(status=400)
        try:
            read = self._worker.read(raw)
        except Exception as error:
            # Telegram would try again for a day, and hold back the rest of that chat meanwhile.
            if not self._worker.first(("update", key)):
                return web.Response()
            metrics.report(f"Update {key}", error)
            return web.Response(status=400)
        return web.Response(status=200 if read is None or await self._worker.take(*read) else 503)
