"""The installed `cacochymes` command, run as an operator would run it."""

import asyncio
import os
import re
import sys
from asyncio.subprocess import DEVNULL, PIPE
from pathlib import Path
from subprocess import CompletedProcess

from tests.support.standin.changes import PATIENCE

COMMAND = Path(sys.executable).with_name("cacochymes")
_SETTINGS = ("TELEGRAM_", "REDIS_URL", "CACOCHYMES_", "WEBHOOK_")


async def eventually(condition):
    """Wait for what gives no sign when it comes, such as a line in a log."""
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):
            await asyncio.sleep(0.005)
    return value


class Installation:
    """A folder and its settings. Nothing of the developer's own set-up reaches it."""

    def __init__(self, folder, tg=None, redis_url=None, command=COMMAND, **settings):
        self.folder, self.command = Path(folder), command
        self.log = self.folder / "serve.log"
        given = {
            "CACOCHYMES_DATA": self.folder / "data",
            "TELEGRAM_BOT_TOKEN": tg and tg.token,
            "TELEGRAM_API_URL": tg.url if tg else "http://127.0.0.1:9",
            "REDIS_URL": redis_url,
        }
        self.env = {name: v for name, v in os.environ.items() if not name.startswith(_SETTINGS)}
        self.env |= {name: str(v) for name, v in (given | settings).items() if v is not None}
        self._processes = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            if process.returncode is None:
                process.kill()
            await process.wait()

    async def run(self, *arguments, input=""):
        process = await self._start(arguments, self.env, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        self._processes.append(process)
        out, err = await asyncio.wait_for(process.communicate(input.encode()), 3 * PATIENCE)
        return CompletedProcess(arguments, process.returncode, out.decode(), err.decode())

    async def serve(self, **settings):
        """Start a worker, which is killed when the block ends. All workers share one log."""
        env = self.env | {name: str(value) for name, value in settings.items()}
        with self.log.open("ab") as log:
            server = await self._start(["serve"], env, stdin=DEVNULL, stdout=log, stderr=log)
        self._processes.append(server)
        return server

    async def logs(self, words, times=1):
        await eventually(lambda: self.log.read_text().count(words) >= times)

    async def refusal(self, *arguments):
        """The one line with which the command must give up."""
        done = await self.run(*arguments)
        assert (done.returncode, done.stdout) == (1, ""), done
        assert re.fullmatch(r"cacochymes: .+\n", done.stderr), done.stderr
        return done.stderr

    async def _start(self, arguments, env, **streams):
        command = map(str, (self.command, *arguments))
        return await asyncio.create_subprocess_exec(*command, cwd=self.folder, env=env, **streams)
