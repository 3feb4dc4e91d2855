"""The webhook: any number of identical workers, each confirming only what it has stored."""

import hmac
from contextlib import suppress

import msgspec
from aiohttp import web
from telegram.error import BadRequest, TelegramError

from tgbot.settings import SetupError
from tgbot.telegram.updates import WANTED
from tgbot.telegram.worker import Worker

LARGEST_BODY = 256 * 1024
LONGEST_RETRY = 120  # Telegram's longest pause before it delivers an update again
ATTEMPTS = 20


class Webhook:
    def __init__(self, worker: Worker, url: str, secret: str) -> None:
        self._worker, self.url, self._secret = worker, url, secret

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            return web.Response(status=403)
        if (request.content_length or 0) > LARGEST_BODY:
            return web.Response(status=413)
        body = await request.read()
        try:
            raw = msgspec.json.decode(body)
            if type(raw["update_id"]) is not int:
                return web.Response(status=400)
            read = self._worker.read(raw)
        except Exception:
            return web.Response(status=400)
        return web.Response(status=200 if read is None or await self._worker.take(*read) else 503)

    async def register(self) -> None:
        """Workers that start together meet a 429, and take turns."""
        for attempt in range(1, ATTEMPTS + 1):
            try:
                await self._worker.bot.set_webhook(
                    self.url, allowed_updates=WANTED, secret_token=self._secret
                )
            except TelegramError as error:
                if isinstance(error, BadRequest) or attempt == ATTEMPTS:
                    raise SetupError(f"Telegram refused WEBHOOK_URL: {error.message}") from None
                await self._worker.clock.sleep(1.1)
            else:
                return

    async def run(self) -> None:
        """After any absence, hold the game clocks until Telegram has delivered what it kept."""
        worker, since = self._worker, None
        while True:
            if worker.behind:
                since = since or worker.clock.now()
                if worker.clock.now() > since + LONGEST_RETRY or not await self._backlog():
                    worker.behind, since = False, None
            await worker.clock.sleep(1)

    async def _backlog(self) -> int:
        with suppress(TelegramError):
            return (await self._worker.bot.get_webhook_info()).pending_update_count
        return 1
