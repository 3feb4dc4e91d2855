"""`cacochymes check`: is everything ready to serve, and if not, what is the remedy?"""

from contextlib import suppress

from storage.connect import using_store
from storage.store import Finding, StoreError
from tgbot.config import Settings, SetupError
from tgbot.telegram.failures import Failure
from tgbot.telegram.transport import connect

_PRIVACY = {
    True: "Privacy mode is off: in groups joined since, the awaited player can type a plain line.",
    False: "Privacy mode is on: players reply to the bot or use /q. For plain lines too, make the "
    "bot an admin, or send /setprivacy to @BotFather and add the bot to the group again.",
}


async def check(settings: Settings) -> list[Finding]:
    findings = []
    for part in (_telegram, _store):
        try:
            findings += await part(settings)
        except (SetupError, StoreError) as error:
            findings.append(Finding(False, str(error)))
    return findings


async def _telegram(settings: Settings) -> list[Finding]:
    async with connect(settings.require_token(), settings.api_url, settings.route) as bot:
        findings = [
            Finding(True, f"The token is that of @{bot.username}."),
            Finding(True, _PRIVACY[bool(bot.can_read_all_group_messages)]),
        ]
        if bot.can_join_groups is False:
            findings.append(
                Finding(False, "The bot cannot join groups: send /setjoingroups to @BotFather.")
            )
        if settings.webhook_url:
            settings.require_secret()
            if not settings.redis_url:
                findings.append(Finding(True, "Without REDIS_URL, run one webhook worker only."))
            with suppress(Failure):
                hook = await bot.do_api_request("getWebhookInfo")
                if hook.get("pending_update_count") and (why := hook.get("last_error_message")):
                    text = f"Telegram cannot deliver to the webhook ({why})"
                    findings.append(Finding(False, f"{text}: check WEBHOOK_URL and its proxy."))
        return findings


async def _store(settings: Settings) -> list[Finding]:
    async with using_store(settings.redis_url, settings.data) as store:
        return await store.audit()
