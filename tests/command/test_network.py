"""Proxies and certificates: they work as people write them, or the error names the cause."""

import asyncio
import ssl

import pytest
import trustme

from tests.support.process import Installation
from tests.support.redis_server import free_ports, relay
from tests.support.standin import Telegram

NETWORK = ("HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE")


@pytest.fixture
async def bot(tmp_path):
    """It trusts the stand-in's certificate through its .env file."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    (tmp_path / ".env").write_text("SSL_CERT_FILE=ca.pem\n")
    async with Telegram(tls=tls) as tg, Installation(tmp_path, tg) as bot:
        bot.env = {name: value for name, value in bot.env.items() if name.upper() not in NETWORK}
        bot.tg = tg
        yield bot


@pytest.fixture
async def proxy(bot):
    """Speaks HTTP and SOCKS 5, always leads to the stand-in, and notes how it was greeted."""

    async def connect(reader, writer):
        if await reader.readexactly(1) == b"\5":
            methods = await reader.readexactly((await reader.readexactly(1))[0])
            writer.write(b"\5\2" if 2 in methods else b"\5\0")
            if 2 in methods:
                server.greetings.append(await reader.read(512))
                writer.write(b"\1\0")
            server.greetings.append(b"socks" + await reader.read(512))
            writer.write(b"\5\0\0\1" + bytes(6))
        else:
            server.greetings.append(await reader.readuntil(b"\r\n\r\n"))
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await relay(reader, writer, bot.tg.port)

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    server.greetings, server.address = [], f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield server
    server.close()


@pytest.mark.parametrize(
    ("line", "sign"),
    [
        ("HTTPS_PROXY={}", b"HTTP/1.1"),
        ("https_proxy=http://roi:gr%40al@{}/", b"Basic cm9pOmdyQGFs"),
        ("HTTPS_PROXY=socks5://{}", b"socks"),
        ("ALL_PROXY=socks5h://roi:gr%40al@{}", b"gr@al"),
    ],
)
async def test_a_proxy_in_the_env_file_is_used(bot, proxy, line, sign):
    with (bot.folder / ".env").open("a") as file:
        file.write(line.format(proxy.address))
    assert (await bot.run("check")).returncode == 0
    assert sign in b"".join(proxy.greetings)


async def test_a_host_may_be_exempt_from_the_proxy(bot, proxy):
    bot.env |= {"HTTPS_PROXY": proxy.address, "no_proxy": "localhost,127.0.0.1"}
    assert (await bot.run("check")).returncode == 0 and not proxy.greetings


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("SSL_CERT_FILE", "", "certificate is not trusted"),
        ("SSL_CERT_FILE", "missing.pem", "SSL_CERT_FILE must name"),
        ("HTTPS_PROXY", "socks5://roi:hunter2@127.0.0.1:{free}", "proxy cannot be reached"),
        ("HTTPS_PROXY", "http://roi:hunter2@127.0.0.1:{free}", "proxy cannot be reached"),
        ("ALL_PROXY", "ftp://roi:hunter2@127.0.0.1:{free}", "ALL_PROXY must be"),
        ("TELEGRAM_API_URL", "https://127.0.0.1:{free}", "connection refused"),
    ],
)
async def test_an_error_names_its_cause(bot, name, value, said):
    bot.env[name] = value.format(free=free_ports(1)[0])
    line = await bot.refusal("serve")
    assert said in line and "hunter2" not in line and bot.tg.token not in line
