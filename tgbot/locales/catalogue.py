"""Texts by key. A key starts with the name of its file, which is loaded on first use.

The language is that of the enclosing `speaking`, so views do not pass it along.
Texts are Telegram HTML. Arguments are put in as they are and never read as Fluent, so whatever a
user wrote goes through `views.names` first.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files

from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource, resolver

FOLDER = files("tgbot.locales")
DEFAULT = "fr"
FOREIGN = "en"  # for people whose own language we do not have

# Fluent's limit on an argument guards against untrusted catalogues. Ours list many long names.
resolver.MAX_PART_LENGTH = 100_000


_LANGUAGE = ContextVar("language", default=DEFAULT)


@cache
def languages() -> tuple[str, ...]:
    found = (folder.name for folder in FOLDER.iterdir() if (folder / "language.ftl").is_file())
    return tuple(sorted(found, key=lambda code: (code != DEFAULT, code)))


def language() -> str:
    return _LANGUAGE.get()


def other_languages() -> list[str]:
    return [code for code in languages() if code != language()]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _LANGUAGE.set(code)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def switch_to(code: str) -> None:
    """For the rest of the enclosing `speaking`."""
    _LANGUAGE.set(code)


def nearest_language(tag: str) -> str:
    """For a locale or an IETF tag, such as `fr_CA.UTF-8` or `pt-br`."""
    code = tag[:2].lower()
    return code if code in languages() else FOREIGN


def in_every_language(key: str, case: Enum | str | None = None) -> list[str]:
    """For words that people type, which work in any chat. The present language comes first."""
    return [_format(code, key, case) for code in (language(), *other_languages())]


def tr(key: str, case: Enum | str | None = None, /, **arguments: str | int) -> str:
    """A message, or with `case` its attribute of that name. An enum member gives its own name."""
    return _format(_LANGUAGE.get(), key, case, *arguments.items())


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


@lru_cache(maxsize=8192, typed=True)  # a member of an enum may equal a string, and differ from it
def _format(code: str, key: str, case: Enum | str | None, *arguments: tuple[str, str | int]) -> str:
    attribute = case.name.lower() if isinstance(case, Enum) else case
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
