"""`cacochymes serve` in a process of its own, forked from one that has done the slow imports."""

import multiprocessing
import os
import sys
from contextlib import contextmanager

from grammar.reader import read
from tgbot import cli
from tgbot.telegram import serve  # noqa: F401

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__])
read("y a un dragn ?")  # loads the grammar and the spelling lists


@contextmanager
def worker(installation, **settings):
    """It gets a kill -9 when the block ends."""
    env = installation.env | settings
    process = _FORKS.Process(target=_serve, args=(installation.folder, env, installation.log))
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()
        process.close()


def _serve(folder, env, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    sys.argv = ["cacochymes", "serve"]
    sys.exit(cli.main())
