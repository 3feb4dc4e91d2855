"""What a Redis URL may say."""

import re
from typing import Any
from urllib.parse import parse_qs, urlsplit

from redis.asyncio.connection import parse_url

from storage.store import StoreError

INVALID = (
    "The Redis URL is not valid: write redis://[[USER]:PASSWORD@]HOST[:PORT][/DB],"
    " or rediss:// for TLS, with any special character of the password %-encoded"
)
_OBEYED = {"db", "username", "password", "client_name", "socket_keepalive", "wait_replicas"}
# A URL shared with another program may tune redis-py's client. We decode, time and retry for
# ourselves, and these would corrupt a record or send a commit twice.
_IGNORED = {
    *("decode_responses", "encoding", "encoding_errors", "protocol", "lib_name", "lib_version"),
    *("timeout", "socket_timeout", "socket_connect_timeout", "socket_read_size"),
    *("retry_on_timeout", "retry_on_error", "health_check_interval", "max_connections"),
}


def read_url(url: str) -> tuple[dict[str, Any], int]:
    """A connection's options, and how many replicas must hold a write. Raises ValueError."""
    parts = urlsplit(url)
    # redis-py would take a typo for localhost or for database 0.
    whole = parts.hostname and re.fullmatch(r"/?\d*", parts.path)
    if parts.fragment or "@" in parts.query or not (whole or parts.scheme == "unix"):
        raise ValueError
    for name in parse_qs(parts.query).keys() - _OBEYED - _IGNORED:
        if not (name.startswith("ssl_") and parts.scheme == "rediss"):
            known = ", ".join(sorted(_OBEYED))
            raise StoreError(
                f"The Redis URL is not valid: its options may be {known}, and ssl_* with rediss://"
            )
    options: dict[str, Any] = {k: v for k, v in parse_url(url).items() if k not in _IGNORED}
    replicas = options.pop("wait_replicas", "0")
    if not re.fullmatch(r"[0-9]{1,2}", replicas):
        raise StoreError("The Redis URL is not valid: wait_replicas must be a number, such as 1")
    return options, int(replicas)
