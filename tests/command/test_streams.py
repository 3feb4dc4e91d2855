"""A standard stream that cannot be used gives one line, not a traceback."""

import re
import subprocess
from pathlib import Path

import pytest

FULL_DISK = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.mark.parametrize(
    "rest",
    [
        "parse <&-",
        "play <&-",
        "parse 0>>out",
        pytest.param("show --chat=1 >/dev/full", marks=FULL_DISK),
    ],
)
async def test_a_stream_that_cannot_be_used_is_reported(bot, rest):
    command = ["sh", "-c", f'"$0" {rest}', bot.command]
    done = subprocess.run(command, cwd=bot.folder, env=bot.env, capture_output=True, text=True)
    assert done.returncode == 1 and re.fullmatch(r"cacochymes: .+\n", done.stderr), done.stderr
