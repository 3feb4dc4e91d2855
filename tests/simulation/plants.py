"""Bugs to plant in the product, each with the words in which the simulation must report it."""

from unittest.mock import patch

from tgbot.chat.jobs import SendPrivately
from tgbot.service import records
from tgbot.service.chats import Chats
from tgbot.telegram.worker import Worker


def _confirming_too_soon():
    take = Worker.take

    async def careless(*arguments):
        await take(*arguments)
        return True

    return patch.object(Worker, "take", careless)


def _playing_a_repeated_update():
    class Forgetful(list):
        def __contains__(self, key):
            return False

    stage = Chats._context

    def forgetting(self, chat, record, *rest):
        record.seen = Forgetful(record.seen)
        return stage(self, chat, record, *rest)

    return patch.object(Chats, "_context", forgetting)


def _whispering_to_the_group():
    run = Chats._run_job

    async def aloud(self, errand):
        if isinstance(errand, SendPrivately):
            group = (await self.records.read(errand.to)).record.profile.groups[-1]
            errand = SendPrivately(group, errand.message)
        await run(self, errand)

    return patch.object(Chats, "_run_job", aloud)


def _trusting_the_clock():
    return patch.object(records, "rewind", lambda record, seconds: None)


PLANTS = {
    "confirm-too-soon": (_confirming_too_soon, "a move is lost"),
    "play-twice": (_playing_a_repeated_update, "a move is doubled"),
    "whisper-aloud": (_whispering_to_the_group, "a hand is leaked"),
    "trust-the-clock": (_trusting_the_clock, "it lacks"),
}
