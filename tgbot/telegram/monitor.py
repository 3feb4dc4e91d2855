"""The health and Prometheus endpoints."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from storage.store import Store, StoreError


def routes(store: Store, reachable: Callable[[], bool]) -> list[web.RouteDef]:
    async def health(request: web.Request) -> web.Response:
        try:
            await store.load("health")
        except StoreError:
            return web.Response(status=503, text="the store does not answer\n")
        if not reachable():
            return web.Response(status=503, text="Telegram does not answer\n")
        return web.Response(text="ok\n")

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", health), web.get("/metrics", metrics)]
