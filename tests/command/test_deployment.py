"""The deployment files agree with each other and with the manual."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = dict(re.findall(r"(?m)^#?([A-Z_]+)=(.*)", (ROOT / ".env.example").read_text()))
MANUAL = (ROOT / "docs/running.md").read_text()


def test_the_example_sets_nothing_that_the_image_needs_otherwise():
    image = dict(re.findall(r"([A-Z_]+)=(\S+)", (ROOT / "Dockerfile").read_text()))
    assert (
        "WEBHOOK_LISTEN" in image
        and {name: EXAMPLE.get(name, image[name]) for name in image} == image
    )


def test_the_manual_explains_every_setting_and_the_move_to_a_self_hosted_server():
    assert [name for name in EXAMPLE if f"| `{name}`" not in MANUAL] == []
    assert "/logOut" in MANUAL


@pytest.mark.parametrize(
    ("line", "url"),
    [("", "redis://redis:6379"), ("REDIS_URL=redis://mine", "redis://mine"), ("REDIS_URL=", "")],
)
async def test_compose_keeps_the_operators_store_and_the_containers_port(bot, line, url):
    compose = ["docker", "compose"]
    found = shutil.which("docker") and subprocess.run([*compose, "version"], capture_output=True)
    if not found or found.returncode:
        pytest.skip("needs docker compose")
    shutil.copy(ROOT / "compose.yaml", bot.folder)
    (bot.folder / ".env").write_text(f"WEBHOOK_LISTEN=127.0.0.1:8080\n{line}\n")
    shown = subprocess.check_output(
        [*compose, "config", "--format=json"], cwd=bot.folder, env=bot.env
    )
    settings = json.loads(shown)["services"]["bot"]["environment"]
    assert (settings["REDIS_URL"], settings["WEBHOOK_LISTEN"]) == (url, "0.0.0.0:8080")
