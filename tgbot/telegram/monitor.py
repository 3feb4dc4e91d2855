"""The health and Prometheus endpoints."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tgbot.telegram.worker import Worker


def routes(worker: Worker) -> list[web.RouteDef]:
    async def health(request: web.Request) -> web.Response:
        if worker.store_failed:
            return web.Response(status=503, text="the store is failing\n")
        if not worker.reachable:
            return web.Response(status=503, text="Telegram does not answer\n")
        if worker.chats.sends_failing:
            return web.Response(status=503, text="messages are not going out\n")
        return web.Response(text="ok\n")

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", health), web.get("/metrics", metrics)]
