"""Texts by key. A key starts with the name of its file, which is loaded on first use.

Texts are Telegram HTML. Arguments are put in as they are and never read as Fluent, so whatever a
user wrote goes through `views.names` first.
"""

from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files

from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource, resolver

FOLDER = files("tgbot.locales")
DEFAULT = "fr"

# Fluent's limit on an argument guards against untrusted catalogues. Ours list many long names.
resolver.MAX_PART_LENGTH = 100_000


def language() -> str:
    return DEFAULT


def tr(key: str, case: Enum | str | None = None, /, **arguments: str | int) -> str:
    """A message, or with `case` its attribute of that name. An enum member gives its own name."""
    attribute = case.name.lower() if isinstance(case, Enum) else case
    return _format(language(), key, attribute, *arguments.items())


def cases(key: str) -> list[str]:
    """The names of a message's attributes, in order."""
    return list(_message(language(), key)[1].attributes)


def vary(key: str, turn: int, /, **arguments: str | int) -> str:
    """One of a message's attributes, by turn. Never by chance, so it depends on public facts."""
    variants = cases(key)
    return tr(key, variants[turn % len(variants)], **arguments)


def figure(number: int) -> str:
    return _figure(language(), number)


@lru_cache(maxsize=4096)
def _figure(code: str, number: int) -> str:
    """With a true minus sign, and a space that the pictures' fonts can draw."""
    return format_decimal(number, locale=code).replace("-", "−").replace("\u202f", "\u00a0")


@lru_cache(maxsize=8192)
def _format(code: str, key: str, attribute: str | None, *arguments: tuple[str, str | int]) -> str:
    bundle, message = _message(code, key)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None, key
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise errors[0]
    return str(text)


def _message(code: str, key: str) -> tuple[FluentBundle, resolver.Message]:
    bundle = _bundle(code, key.partition("-")[0])
    return bundle, bundle.get_message(key)


@cache
def _bundle(code: str, file: str) -> FluentBundle:
    bundle = FluentBundle([code], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / code / f"{file}.ftl").read_text("utf-8")))
    return bundle
