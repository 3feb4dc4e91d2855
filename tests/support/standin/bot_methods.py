"""The methods of the Bot API that concern the bot as a whole."""

import re
from urllib.parse import urlsplit

from tests.support.standin.errors import bad_request, conflict, too_many_requests
from tests.support.standin.webhook import is_loopback

SCOPES = {
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
}


def get_me(tg, params):
    abilities = {"can_join_groups": True, "supports_inline_queries": False}
    return tg.bot.json() | abilities | {"can_read_all_group_messages": not tg.privacy}


async def get_updates(tg, params):
    if tg.webhook.url:
        raise conflict(
            "can't use getUpdates method while webhook is active;"
            " use deleteWebhook to delete the webhook first"
        )
    _choose_updates(tg, params)
    offset, limit, timeout = (params.get(name) for name in ("offset", "limit", "timeout"))
    offset, limit, timeout = offset or 0, limit or 100, timeout or 0
    if tg.live:
        limit, timeout = tg.updates.throttle(offset, limit, timeout)
    return await tg.updates.poll(offset, limit, timeout)


async def set_webhook(tg, params):
    url, secret = params.get("url"), params.get("secret_token")
    if not url:
        return await delete_webhook(tg, params)
    if tg.now() - tg.webhook.set_at < 1:
        raise too_many_requests(1)
    tg.webhook.set_at = tg.now()
    # Plain HTTP on loopback is accepted, as by a self-hosted Bot API server.
    if not is_loopback(url):
        if urlsplit(url).scheme != "https":
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if urlsplit(url).port not in (None, 80, 88, 443, 8443):
            raise bad_request(
                "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443"
            )
    if len(secret or "") > 256:
        raise bad_request("secret token is too long")
    if not re.fullmatch(r"[A-Za-z0-9_-]*", secret or ""):
        raise bad_request("secret token contains unallowed characters")
    _choose_updates(tg, params)
    tg.updates.interrupt("terminated by setWebhook request")
    tg.webhook.open(url, secret, min(max(params.get("max_connections") or 40, 1), 100))
    return True


async def delete_webhook(tg, params):
    await tg.webhook.close()
    _choose_updates(tg, params)
    return True


def get_webhook_info(tg, params):
    waiting = len(tg.updates.live())
    info = {"url": tg.webhook.url, "has_custom_certificate": False, "pending_update_count": waiting}
    return info | tg.webhook.last_error


def _profile(tg, params):
    code = params.get("language_code")
    if code and not re.fullmatch("[a-z]{2}", code):
        raise bad_request("invalid language code specified")
    return tg.translations[code] if code else tg


def set_my_commands(tg, params):
    commands = params.get("commands") or []
    scope = (params.get("scope") or {"type": "default"}).get("type")
    if scope not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(command.get("description", "").strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    _profile(tg, params).commands[scope] = {
        command["command"]: command["description"] for command in commands
    }
    return True


def set_my_description(tg, params):
    if len(params.get("description", "")) > 512:
        raise bad_request("BOT_DESC_INVALID")
    _profile(tg, params).description = params.get("description", "")
    return True


def set_my_short_description(tg, params):
    if len(params.get("short_description", "")) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    _profile(tg, params).short_description = params.get("short_description", "")
    return True


def _choose_updates(tg, params):
    if params.get("allowed_updates") is not None:
        tg.updates.allowed = params["allowed_updates"]
    if params.get("drop_pending_updates"):
        for entry in tg.updates.live():
            tg.updates.remove(entry)


METHODS = {
    "getMe": get_me,
    "getUpdates": get_updates,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "setMyCommands": set_my_commands,
    "setMyDescription": set_my_description,
    "setMyShortDescription": set_my_short_description,
}
