"""The floor: an echo bot on our own transport, which reads no French and stores nothing."""

import asyncio
import os

from tgbot.telegram.transport import call, connect


async def main():
    async with (
        connect(os.environ["TELEGRAM_BOT_TOKEN"], os.environ["TELEGRAM_API_URL"]) as bot,
        asyncio.TaskGroup() as sending,
    ):
        offset = None
        while True:
            for update in await call(bot, "getUpdates", 33, offset=offset, timeout=25):
                offset, said = update["update_id"] + 1, update["message"]
                echo = call(bot, "sendMessage", chat_id=said["chat"]["id"], text=said["text"])
                sending.create_task(echo)


if __name__ == "__main__":
    asyncio.run(main())
