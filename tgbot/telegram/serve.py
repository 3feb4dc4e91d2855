"""`cacochymes serve`: the one place where a worker is wired together, started and stopped."""

import asyncio
import gc
import logging
import secrets
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web
from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from storage.store import Store
from tgbot.config import Address, Settings, SetupError
from tgbot.locales.catalogue import DEFAULT, languages, speaking, tr
from tgbot.service.chats import Chats
from tgbot.service.metrics import log
from tgbot.service.ports import Clock
from tgbot.service.records import POLLER
from tgbot.telegram import monitor
from tgbot.telegram.failures import Failure, trace
from tgbot.telegram.messenger import TelegramMessenger
from tgbot.telegram.polling import Poller
from tgbot.telegram.transport import connect
from tgbot.telegram.webhook import LARGEST_BODY, Webhook
from tgbot.telegram.worker import Worker
from tgbot.views.profile import command_menu

GRACE = 3  # seconds for each step of a clean stop


async def serve(settings: Settings, store: Store) -> None:
    secret = settings.require_secret() if settings.webhook_url else ""
    _start_logging()
    gc.freeze()  # what is loaded by now is here to stay
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with (
        connect(settings.require_token(), settings.api_url, settings.route) as bot,
        AsyncExitStack() as stack,
    ):
        chats = Chats(
            store,
            TelegramMessenger(bot),
            Clock(),
            secrets.SystemRandom(),
            worker=secrets.token_hex(4) if settings.webhook_url else POLLER,
            bot=bot.username,
            per_second=settings.sends_per_second,
        )
        worker = Worker(bot, chats)
        stack.push_async_callback(_wind_down, worker)
        watch = monitor.routes(worker)
        if settings.monitor_listen:
            await stack.enter_async_context(listen(settings.monitor_listen, watch))
        source: Poller | Webhook
        if settings.webhook_url:
            source = Webhook(worker, settings.webhook_url, secret)
            await stack.enter_async_context(listen(settings.webhook_listen, [source.route, *watch]))
        else:
            source = Poller(worker)
            stack.push_async_callback(source.finish, GRACE)
        stack.callback(asyncio.create_task(introduce(bot)).cancel)
        jobs = [
            asyncio.create_task(job)
            for job in (_receive(bot, source), worker.keep_time(), stopping.wait())
        ]
        done, others = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        for job in others:
            job.cancel()
        await asyncio.wait(jobs)
        done.pop().result()
    log.info("Stopped.")


async def introduce(bot: Bot) -> None:
    """The bot plays as well without its menus, so a failure here stops nothing."""
    try:
        for code in languages():
            tag = None if code == DEFAULT else code  # Telegram's fallback has no tag
            with speaking(code):
                groups, private = (
                    list(command_menu(in_group).items()) for in_group in (True, False)
                )
                await bot.set_my_commands(groups, BotCommandScopeAllGroupChats(), tag)
                await bot.set_my_commands(private, BotCommandScopeAllPrivateChats(), tag)
                await bot.set_my_description(tr("commands-description"), tag)
                await bot.set_my_short_description(tr("commands-about"), tag)
    except Failure as failure:
        trace("setMyCommands or setMyDescription", None, failure)


async def _receive(bot: Bot, source: Poller | Webhook) -> None:
    await source.register()
    way = "webhook" if isinstance(source, Webhook) else "long polling"
    log.info("Serving @%s by %s.", bot.username, way)
    await source.run()


async def _wind_down(worker: Worker) -> None:
    """What cannot be sent in time stays in its outbox for the next worker."""
    with suppress(TimeoutError):
        await asyncio.wait_for(worker.idle(), GRACE)


@asynccontextmanager
async def listen(address: Address, routes: list[web.RouteDef]) -> AsyncIterator[None]:
    app = web.Application(client_max_size=LARGEST_BODY)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=GRACE, auto_decompress=False)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {address[0]}:{address[1]}: {error.strerror}."
            ) from None
        yield
    finally:
        await runner.cleanup()


def _start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    log.setLevel(logging.INFO)
    # These libraries quote URLs and bodies: the token, and what players typed.
    for name in ("telegram", "aiohttp"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
