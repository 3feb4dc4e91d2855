"""A set-up that cannot work gets one clear line, and `check` gives the remedy beforehand."""

import codecs
import json

import pytest

from tests.support.redis_server import DURABLE, RedisServer, free_ports

HOOK = {"WEBHOOK_URL": "https://example.invalid/hook"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"TELEGRAM_BOT_TOKEN": "<hunter2>"}, "TELEGRAM_BOT_TOKEN is not a token"),
        ({"TELEGRAM_BOT_TOKEN": "1:hunter2"}, "Telegram rejected TELEGRAM_BOT_TOKEN"),
        ({"TELEGRAM_API_URL": "127.0.0.1:8081"}, "TELEGRAM_API_URL"),
        ({"TELEGRAM_API_URL": "http://a..invalid"}, "TELEGRAM_API_URL"),
        ({"REDIS_URL": "hunter2@127.0.0.1"}, "Redis URL is not valid"),
        ({"CACOCHYMES_DATA": "/dev/null/data"}, "data folder"),
        ({"CACOCHYMES_DATA": "~nobody-at-all/data"}, "CACOCHYMES_DATA"),
        ({"CACOCHYMES_SENDS_PER_SECOND": "0"}, "CACOCHYMES_SENDS_PER_SECOND"),
        ({"CACOCHYMES_MONITOR_LISTEN": "9090"}, "CACOCHYMES_MONITOR_LISTEN"),
        ({"WEBHOOK_URL": "example.invalid/hook"}, "WEBHOOK_URL"),
        (HOOK, "WEBHOOK_SECRET"),
        (HOOK | {"WEBHOOK_SECRET": "hunter2!"}, "WEBHOOK_SECRET"),
        ({"WEBHOOK_LISTEN": "127.0.0..1:8080"}, "WEBHOOK_LISTEN"),
    ],
    ids=str,
)
async def test_a_bad_setting_is_named_and_no_secret_is_quoted(bot, settings, named):
    bot.env |= settings
    line = await bot.refusal("serve")
    assert named in line and "hunter2" not in line


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{free}", "Cannot use Redis at 127.0.0.1"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:{free}", "Cannot reach Telegram at 127.0.0.1"),
        ("CACOCHYMES_MONITOR_LISTEN", "127.0.0.1:{taken}", "Cannot listen on 127.0.0.1"),
    ],
)
async def test_an_address_that_does_not_work_is_named(tg, bot, name, value, said):
    bot.env[name] = value.format(free=free_ports(1)[0], taken=tg.port)
    line = await bot.refusal("serve")
    assert said in line and "hunter2" not in line and tg.token not in line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_the_env_file_is_read_as_any_editor_saves_it(bot, encoding):
    del bot.env["CACOCHYMES_DATA"]
    text = "CACOCHYMES_DATA = 'my data'  # réglages\r\n\r\nexport REDIS_URL=\r\n"
    (bot.folder / ".env").write_bytes(codecs.encode(text, encoding))
    assert (await bot.run("show", "--chat=-1")).stdout == "null\n"
    assert (bot.folder / "my data").is_dir()


async def test_a_line_of_the_env_file_that_sets_nothing_is_refused_unquoted(bot):
    (bot.folder / ".env").write_text("# the token\n\n123456:hunter2\n")
    line = await bot.refusal("serve")
    assert "Line 3 of .env" in line and "hunter2" not in line


async def test_check_passes_a_sound_set_up(bot, needs_redis):
    with RedisServer(bot.folder, **DURABLE) as redis:
        bot.env["REDIS_URL"] = redis.url
        done = await bot.run("check")
    assert done.returncode == 0 and "FAULT" not in done.stdout
    assert "@cacochymes_bot" in done.stdout and "/setprivacy" in done.stdout


async def test_check_gives_every_remedy_at_once(tg, bot, needs_redis):
    with RedisServer(bot.folder, maxmemory_policy="allkeys-lru") as redis:
        bot.env |= {"REDIS_URL": redis.url, "TELEGRAM_BOT_TOKEN": "1:hunter2"}
        done = await bot.run("check")
    remedies = ["@BotFather", "appendonly yes", "appendfsync always", "maxmemory-policy noeviction"]
    for line, remedy in zip(done.stdout.splitlines(), remedies, strict=True):
        assert line.startswith("FAULT") and remedy in line
    assert done.returncode == 1 and "hunter2" not in done.stdout


async def test_check_tells_of_a_webhook_that_telegram_cannot_reach(tg, bot):
    url = f"http://127.0.0.1:{free_ports(1)[0]}"
    bot.env |= {"WEBHOOK_URL": url, "WEBHOOK_SECRET": "secret"}
    tg.webhook.open(url, "secret", 1)
    tg.private(perceval := tg.user("Perceval")).say(perceval, "/solo")
    await tg.until(lambda: tg.webhook.last_error)
    done = await bot.run("check")
    assert done.returncode == 1 and "FAULT Telegram cannot deliver" in done.stdout
    assert "passes its integrity check" in done.stdout


async def test_parse_needs_no_token_and_no_store(bot):
    bot.env |= {"TELEGRAM_BOT_TOKEN": "", "REDIS_URL": "nonsense"}
    lines = '{"text": "et a droite ?", "after": "un dragon à gauche ?"}\n\nje passe\n'
    done = await bot.run("parse", input=lines)
    question, blank, passing = map(json.loads, done.stdout.splitlines())
    assert (question["positions"], question["kinds"]) == (["droite"], ["dragon"])
    assert (blank["act"], passing["act"]) == ("chatter", "pass")
