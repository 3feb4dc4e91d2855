"""The `cacochymes` command. Each subcommand imports only what it needs, to start quickly."""

import argparse
import asyncio
import gc
import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.metadata import version
from pathlib import Path

from storage.connect import using_store
from storage.store import Store, StoreError
from tgbot.config import Settings, SetupError, load_settings

NO_TOKEN = """\
No TELEGRAM_BOT_TOKEN is set. To serve a bot, send /newbot to @BotFather in Telegram, then put
TELEGRAM_BOT_TOKEN=<its answer> in a file named .env here. Meanwhile, here is a game.
"""


def main() -> int:
    # We make many objects and few cycles. At the default threshold, searching for them takes a
    # third of the start-up, and a fifth of a busy worker's time.
    gc.set_threshold(50_000)
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    arguments = _parser().parse_args()
    try:
        status = arguments.run(arguments) or 0
        if sys.stdout:
            sys.stdout.flush()
        return status
    except (SetupError, StoreError) as error:
        print(f"cacochymes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # each command reports on its own files, so this is a standard stream
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # so that exit cannot flush
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"cacochymes: Cannot read or write: {error.strerror or error}.", file=sys.stderr)
        return 1


def _require_input() -> None:
    if sys.stdin is None:
        raise SetupError("Standard input is closed: there is nothing to read.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cacochymes",
        description="Les Chevaliers Cacochymes de la Table Ronde, as a Telegram bot. "
        "With no command: serve if there is a token, else play.",
    )
    parser.add_argument("--version", action="version", version=version("cacochymes"))
    parser.set_defaults(run=_default, words=[], players="", seed=None, language=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], does: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.set_defaults(run=run)
        return sub

    command("serve", _serve, "run the bot: long polling, or a webhook when WEBHOOK_URL is set")
    play = command("play", _play, "play in the terminal, with no token and no Redis")
    play.add_argument("words", nargs="*", metavar="WORD", help="as after /solo: maître, libre…")
    play.add_argument("--players", default="", metavar="A,B", help="people who share the keyboard")
    play.add_argument(
        "--language", metavar="CODE", help="fr or en (default: your locale; fr if piped)"
    )
    play.add_argument("--seed", type=int, help="deal the same hands each time")
    parse = command("parse", _parse, "print the reading of each line of standard input, as JSON")
    parse.add_argument("--truth", action="store_true", help="add the hands that answer yes")
    parse.add_argument(
        "--language", default="fr", metavar="CODE", help="of the lines (default: fr)"
    )
    show = command("show", _show, "print a chat's current or last game, as JSON")
    show.add_argument("--chat", type=int, required=True, metavar="ID")
    command("check", _check, "check the token, privacy mode and the store")
    export = command("export", _export, "write the whole store to a new file")
    export.add_argument("file", type=Path)
    restore = command("import", _import, "read an export into an empty store")
    restore.add_argument("file", type=Path)
    arena = command("arena", _arena, "measure the bot knights against each other")
    arena.add_argument("--games", type=int, default=1000, help="in each duel (default: 1000)")
    arena.add_argument("--seed", type=int, default=0)
    return parser


def _store(settings: Settings) -> AbstractAsyncContextManager[Store]:
    return using_store(settings.redis_url, settings.data)


def _default(arguments: argparse.Namespace) -> None:
    if load_settings().token:
        return _serve(arguments)
    print(NO_TOKEN)
    return _play(arguments)


def _serve(arguments: argparse.Namespace) -> None:
    async def run(settings: Settings) -> None:
        settings.require_token()
        if settings.webhook_url:
            settings.require_secret()
        async with _store(settings) as store:
            from tgbot.telegram.serve import serve  # slow, so it comes after the quick refusals

            await serve(settings, store)

    asyncio.run(run(load_settings()))


def _play(arguments: argparse.Namespace) -> None:
    from tgbot.locales.catalogue import languages
    from tgbot.terminal.play import play

    _require_input()
    names = [name.strip() for name in arguments.players.split(",") if name.strip()]
    if names and not 2 <= len(names) <= 10:
        raise SetupError("--players takes two to ten names, separated by commas.")
    if arguments.language not in (None, *languages()):
        raise SetupError(
            f"Unknown language {arguments.language!r}: we have {', '.join(languages())}."
        )
    # Only somebody at the keyboard has a game to come back to: a script always starts afresh.
    kept = sys.stdin.isatty() and arguments.seed is None and not names
    play(
        " ".join(arguments.words),
        names,
        arguments.seed,
        load_settings().data / "terminal" if kept else None,
        arguments.language,
    )


def _parse(arguments: argparse.Namespace) -> None:
    from grammar.as_json import parse_line
    from grammar.folders import UnknownLanguage
    from grammar.language import load
    from tgbot.rules.truth import truth

    try:
        load(arguments.language)
    except UnknownLanguage as error:
        raise SetupError(str(error)) from None
    _require_input()
    gc.freeze()  # the lexicon is here to stay, and need not be searched even on the way out
    for number, line in enumerate(sys.stdin, 1):
        try:
            reading = parse_line(line, arguments.language, truth if arguments.truth else None)
        except UnknownLanguage as error:
            raise SetupError(f"Line {number}: {error}") from None
        print(json.dumps(reading, ensure_ascii=False), flush=True)


def _show(arguments: argparse.Namespace) -> None:
    from tgbot.service.codec import BadRecord
    from tgbot.service.show import show_chat

    async def run() -> object:
        async with _store(load_settings()) as store:
            return await show_chat(store, arguments.chat)

    try:
        print(json.dumps(asyncio.run(run()), ensure_ascii=False))
    except BadRecord as error:
        raise SetupError(f"Cannot read the record of chat {arguments.chat}: {error}.") from None


def _check(arguments: argparse.Namespace) -> int:
    from tgbot.telegram.check import check

    findings = asyncio.run(check(load_settings()))
    for finding in findings:
        print("ok   " if finding.ok else "FAULT", finding.text)
    return int(not all(finding.ok for finding in findings))


def _export(arguments: argparse.Namespace) -> None:
    from tgbot.service.backup import export, new_file

    async def run() -> int:
        async with _store(load_settings()) as store:
            with new_file(arguments.file) as out:
                return await export(store, out)

    try:
        print(f"Exported {asyncio.run(run())} records to {arguments.file}.")
    except OSError as error:
        raise SetupError(f"Cannot write {arguments.file}: {error.strerror}.") from None


def _import(arguments: argparse.Namespace) -> None:
    from tgbot.service.backup import BadBackup, restore

    async def run() -> int:
        with arguments.file.open("rb") as source:
            async with _store(load_settings()) as store:
                return await restore(store, source)

    try:
        print(f"Imported {asyncio.run(run())} records from {arguments.file}.")
    except OSError as error:
        raise SetupError(f"Cannot read {arguments.file}: {error.strerror or error}.") from None
    except BadBackup as error:
        raise SetupError(f"Nothing was imported from {arguments.file}: {error}.") from None


def _arena(arguments: argparse.Namespace) -> None:
    from tgbot.bots.arena import report

    if arguments.games < 2:
        raise SetupError("--games must be at least 2.")
    for line in report(arguments.games, arguments.seed):
        print(line, flush=True)
