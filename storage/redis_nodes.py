"""Which server holds which shard.

A cluster says so itself, by redirecting a command that it has not run. A single Redis never
redirects, so the same code serves both.
"""

import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import parse_url
from redis.exceptions import AskError, MovedError, NoScriptError, RedisError, ResponseError

from storage.redis_link import Link, Word
from storage.redis_scripts import SOURCES
from storage.store import StoreError

ATTEMPTS = 5


class Nodes:
    def __init__(self, url: str) -> None:
        try:
            self._options = _options(url)
            first = Link(self._options)
        except (ValueError, TypeError, KeyError, RedisError):
            # The cause is dropped because it may quote the password.
            raise StoreError(
                "The Redis URL is not valid: write redis://[[USER]:PASSWORD@]HOST[:PORT][/DB],"
                " or rediss:// for TLS, with any special character of the password %-encoded"
            ) from None
        self._links = [first]
        self._owners: dict[str, Link] = {}

    async def call(self, shard: str, *command: Word) -> Any:
        link, asking = self.owner(shard), False
        for _ in range(ATTEMPTS):
            try:
                if asking:
                    link.call("ASKING").cancel()  # It is sent all the same; its reply is ignored.
                return await link.call(*command)
            except NoScriptError:
                command = ("EVAL", SOURCES[str(command[1])], *command[2:])
            except AskError as redirection:
                link = self._link_to(redirection.host, redirection.port)
                asking = not isinstance(redirection, MovedError)
                if not asking:
                    self._owners[shard] = link
            except ResponseError as refusal:
                raise link.failure(refusal) from None
            except StoreError:
                # A replica may take over from this server: ask another one first next time.
                self._owners.pop(shard, None)
                self._links.sort(key=lambda known: known is link)
                raise
        raise link.failure("the cluster keeps redirecting")

    def owner(self, shard: str) -> Link:
        """The server that last held the shard, or else one that will know."""
        return self._owners.setdefault(shard, self._links[0])

    async def close(self) -> None:
        for link in list(self._links):
            await link.close()

    def _link_to(self, host: str, port: int) -> Link:
        host = host or self._options["host"]
        for link in self._links:
            if link.address == f"{host}:{port}":
                return link
        self._links.append(Link(self._options | {"host": host, "port": port}))
        return self._links[-1]


def _options(url: str) -> dict[str, Any]:
    """What redis-py reads in a URL, less its guesses: it would take a typo for localhost or 0."""
    parts = urlsplit(url)
    whole = parts.hostname and re.fullmatch(r"/?\d*", parts.path)
    if parts.fragment or "@" in parts.query or not (whole or parts.scheme == "unix"):
        raise ValueError
    return dict(parse_url(url))
