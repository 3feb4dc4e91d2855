"""Choose a store, and make sure that it answers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from storage.sqlite import SqliteStore
from storage.store import Store, StoreError


async def open_store(redis_url: str | None, folder: Path) -> Store:
    """Redis if there is a URL, else SQLite in the folder."""
    if redis_url:
        return await _open_redis(redis_url)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot create the data folder {folder}: {error.strerror}") from error
    return SqliteStore(folder / "cacochymes.sqlite3")


@asynccontextmanager
async def using_store(redis_url: str | None, folder: Path) -> AsyncIterator[Store]:
    store = await open_store(redis_url, folder)
    try:
        yield store
    finally:
        await store.close()


async def _open_redis(url: str) -> Store:
    from storage.redis import RedisStore  # Slow to import, and SQLite has no use for it.

    store = RedisStore(url)
    try:
        await store.ping()
    except StoreError:
        await store.close()
        raise
    return store
