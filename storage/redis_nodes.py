"""Which server holds which shard.

A cluster says so itself, by redirecting a command that it has not run. A single Redis never
redirects, so the same code serves both.
"""

from typing import Any

from redis.exceptions import AskError, MovedError, NoScriptError, RedisError, ResponseError

from storage.redis_link import Link, Word
from storage.redis_scripts import SOURCES
from storage.redis_url import INVALID, read_url
from storage.store import StoreError

ATTEMPTS = 5


class Nodes:
    def __init__(self, url: str) -> None:
        try:
            self._options, self._replicas = read_url(url)
            first = Link(self._options, self._replicas)
        except (ValueError, TypeError, KeyError, RedisError):
            raise StoreError(INVALID) from None  # The cause may quote the password.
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
        self._links.append(Link(self._options | {"host": host, "port": port}, self._replicas))
        return self._links[-1]
