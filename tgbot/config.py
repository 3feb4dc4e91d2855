"""Settings, from the environment or a `.env` file in the current folder."""

import codecs
import io
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass, proxy_bypass_environment  # type: ignore[attr-defined]

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path

Address = tuple[str, int]
_NETWORK = ("HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE")
_PROXIES = ("http", "https", "socks5", "socks5h", "socks4", "socks4a")


class SetupError(Exception):
    """Something for the operator to mend, said in one line that holds no secret."""


@dataclass(frozen=True)
class Route:
    """How to reach Telegram: through which proxy, and trusting which certificate authorities."""

    proxy: str | None = field(default=None, repr=False)
    authorities: str | None = None


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    api_url: str
    redis_url: str | None = field(repr=False)
    data: Path
    sends_per_second: int
    webhook_url: str | None
    webhook_secret: str | None = field(repr=False)
    webhook_listen: Address
    monitor_listen: Address | None
    network: dict[str, str] = field(repr=False)  # checked only by the commands that call Telegram

    @property
    def route(self) -> Route:
        if urlsplit(self.api_url).scheme != "https":  # a self-hosted server, close by
            return Route()
        return Route(_proxy(self.network, self.api_url), self.network.get("SSL_CERT_FILE"))

    def require_token(self) -> str:
        if self.token is None:
            raise SetupError("TELEGRAM_BOT_TOKEN is not set: ask @BotFather for one with /newbot.")
        if not re.fullmatch(r"[\w:-]+", self.token, re.ASCII):
            raise SetupError(
                "TELEGRAM_BOT_TOKEN is not a token: it should look like 123456:ABC-def."
            )
        return self.token

    def require_secret(self) -> str:
        if not re.fullmatch(r"[\w-]{1,256}", self.webhook_secret or "", re.ASCII):
            raise SetupError("A webhook needs WEBHOOK_SECRET: 1 to 256 letters, digits, _ or -.")
        return self.webhook_secret or ""


def load_settings() -> Settings:
    """The environment wins over the file. An empty value counts as none."""
    file = _read_file(Path(".env"))
    given = file | dict(os.environ)
    values = {name: value.strip() for name, value in given.items() if value and value.strip()}
    monitor, webhook = values.get("CACOCHYMES_MONITOR_LISTEN"), values.get("WEBHOOK_URL")
    return Settings(
        token=values.get("TELEGRAM_BOT_TOKEN"),
        api_url=_url(
            "TELEGRAM_API_URL", values.get("TELEGRAM_API_URL", "https://api.telegram.org")
        ).rstrip("/"),
        redis_url=values.get("REDIS_URL"),
        data=_folder(values.get("CACOCHYMES_DATA")),
        sends_per_second=_rate(values.get("CACOCHYMES_SENDS_PER_SECOND", "30")),
        webhook_url=webhook and _url("WEBHOOK_URL", webhook),
        webhook_secret=values.get("WEBHOOK_SECRET"),
        webhook_listen=_address("WEBHOOK_LISTEN", values.get("WEBHOOK_LISTEN", "127.0.0.1:8080")),
        monitor_listen=_address("CACOCHYMES_MONITOR_LISTEN", monitor) if monitor else None,
        network={
            name.upper(): (source[name] or "").strip()
            for source in (file, os.environ)
            for name in sorted(source)  # as for curl, the name in lower case wins
            if name.upper() in _NETWORK
        },
    )


def _read_file(path: Path) -> dict[str, str | None]:
    if not path.is_file():
        return {}
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    # Windows editors and PowerShell save with a byte order mark, in UTF-8 or UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    for line in parse_stream(io.StringIO(text)):
        if line.error or (line.key and line.value is None):
            source = line.original.string  # with the blank lines before it
            number = line.original.line + source.removesuffix(source.lstrip()).count("\n")
            raise SetupError(f"Line {number} of {path} is not of the form NAME=value.")
    return dotenv_values(stream=io.StringIO(text))


def _folder(value: str | None) -> Path:
    try:
        return Path(value).expanduser() if value else user_data_path("cacochymes")
    except RuntimeError:
        raise SetupError("CACOCHYMES_DATA must be a folder, and ~ names no home here.") from None


def _is_host(name: str | None) -> bool:
    return bool(name and re.fullmatch(r"([\w:%-]{1,63}\.)*[\w:%-]{1,63}\.?", name))


def _url(name: str, value: str) -> str:
    try:
        parts = urlsplit(value)
        if parts.scheme in ("http", "https") and _is_host(parts.hostname) and parts.port != 0:
            return value
    except ValueError:
        pass
    raise SetupError(f"{name} must be an address that starts with https:// or http://.")


def _proxy(network: dict[str, str], api_url: str) -> str | None:
    host = urlsplit(api_url).netloc
    name = next((name for name in ("HTTPS_PROXY", "ALL_PROXY") if network.get(name)), None)
    if proxy_bypass_environment(host, {"no": network.get("NO_PROXY", "")}):
        return None
    if name is None:  # macOS and Windows have settings of their own
        return None if proxy_bypass(host) else getproxies().get("https")
    scheme, _, rest = network[name].rpartition("://")
    scheme = {"": "http", "socks": "socks5"}.get(scheme.lower(), scheme.lower())
    with suppress(ValueError):
        parts = urlsplit(f"{scheme}://{rest}")
        if scheme in _PROXIES and _is_host(parts.hostname) and parts.path in ("", "/"):
            usual = ":1080" if parts.port is None and scheme.startswith("socks") else ""
            return f"{scheme}://{parts.netloc}{usual}"
    raise SetupError(
        f"{name} must be [SCHEME://][USER:PASSWORD@]HOST[:PORT], with any special character of the"
        f" password %-encoded, and a scheme among {', '.join(_PROXIES)}."
    )


def _rate(value: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", value) or int(value) < 1:
        raise SetupError(
            f"CACOCHYMES_SENDS_PER_SECOND must be a whole number from 1 up, not {value!r}."
        )
    return int(value)


def _address(name: str, value: str) -> Address:
    match = re.fullmatch(r"\[?(.+?)]?:([0-9]{1,5})", value)
    if not (match and _is_host(match[1]) and 0 < int(match[2]) < 2**16):
        raise SetupError(
            f"{name} must be a host and a port, such as 127.0.0.1:8080, not {value!r}."
        )
    return match[1], int(match[2])
