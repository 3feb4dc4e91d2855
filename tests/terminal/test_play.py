"""`cacochymes play`, through the installed command."""

import os
import pty
import signal
import subprocess
from contextlib import ExitStack
from functools import partial
from select import select

import pytest

from tests.support.process import COMMAND, Installation


async def play(tmp_path, lines, *arguments):
    done = await Installation(tmp_path).run(*arguments, input="\n".join(lines) + "\n")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


async def test_piped_lines_play_a_whole_solo_with_no_colour_and_nothing_kept(tmp_path):
    lines = ["ya 1 dragon?", "y a 2 trésors ?", "1", "", "je passe", "je passe", "je passe"]
    out = await play(tmp_path, lines, "play", "--seed", "3")
    assert "❌ Non, il n'y a aucun dragon." in out
    assert "Perceval : « Y a-t-il au moins deux cartes trésor ? »" in out
    assert "Fin de la partie" in out
    assert "\x1b" not in out
    assert out == await play(tmp_path, lines, "play", "--seed", "3")
    assert not (tmp_path / "data").exists()


async def test_with_no_command_and_no_token_it_says_how_to_get_one_and_opens_a_solo(tmp_path):
    out = await play(tmp_path, [])
    assert "@BotFather" in out
    assert "20 questions" in out


async def test_bot_knights_can_be_seated(tmp_path):
    out = await play(tmp_path, ["y a un dragon ?"], "play", "--seed", "1", "radoteur", "maître")
    assert "🤖 Sire Gâtefoin : «" in out
    assert "🤖 Maître Finelame : «" in out


async def test_several_people_share_the_keyboard(tmp_path):
    lines = ["y a un dragon ?", "Anne: y a un félon ?", "je passe"]
    out = await play(tmp_path, lines, "play", "--players", "Anne,Bob")
    assert "J'attends Bob" in out
    assert "Bob passe (−1)" in out


def sit_down(tmp_path, typed, leave, locale="fr_FR.UTF-8"):
    """What a real terminal shows when these lines are typed."""
    ours, theirs = pty.openpty()
    env = Installation(tmp_path).env | {
        "NO_COLOR": "",
        "TERM": "xterm",
        "LANGUAGE": "",
        "LC_ALL": "",
        "LC_MESSAGES": "",
        "LANG": locale,
    }
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    # A test run in the background of a shell inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        process = stack.enter_context(
            subprocess.Popen([COMMAND, "play"], cwd=tmp_path, env=env, preexec_fn=heed, **streams)
        )
        for close in (partial(os.close, ours), partial(os.close, theirs), process.kill):
            stack.callback(close)
        screen = b""
        for prompts, line in enumerate([*typed, None], 1):
            while screen.count(b"Perceval > ") < prompts:
                assert select([ours], [], [], 30)[0], screen
                screen += os.read(ours, 4096)
            if line:
                os.write(ours, line.encode() + b"\n")
        leave(process, ours)
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            # readline misses a signal that comes between its prompt and its wait for a key.
            leave(process, ours)
        assert process.wait(30) == 0
    return screen.decode()


@pytest.mark.parametrize(
    "leave",
    [
        lambda process, _: process.send_signal(signal.SIGINT),
        lambda _, keys: os.write(keys, b"\x04"),
    ],
    ids=["Ctrl-C", "Ctrl-D"],
)
def test_a_terminal_has_colour_line_editing_a_clean_exit_and_a_game_to_come_back_to(
    tmp_path, leave
):
    screen = sit_down(tmp_path, ["un dragon ?\x01y a "], leave)
    assert "\x1b[1m" in screen
    assert "19 questions" in screen
    assert "19 questions" in sit_down(tmp_path, [], leave)


@pytest.mark.parametrize(
    ("locale", "spoken", "switch"),
    [
        ("fr_CA.UTF-8", "Écris en français", "/language en"),
        ("de_DE.UTF-8", "Type in English", "/langue fr"),
    ],
)
def test_a_person_gets_his_locales_language_and_is_told_how_to_switch(
    tmp_path, locale, spoken, switch
):
    screen = sit_down(tmp_path, [], lambda _, keys: os.write(keys, b"\x04"), locale)
    assert spoken in screen and switch in screen


async def test_piped_input_stays_french_unless_told(tmp_path):
    english = Installation(tmp_path, LANG="en_GB.UTF-8", LC_ALL="C.UTF-8")
    assert "Écris en français" in (await english.run("play")).stdout
    out = await play(tmp_path, ["any dragons?"], "play", "--seed", "3", "--language", "en")
    assert "❌ No, there" in out and "Farewell" in out
    assert "we have fr, en" in await english.refusal("play", "--language", "de")
