"""A language is a folder of data files that has a `grammar.lark`."""

from functools import cache
from pathlib import Path

HOME = Path(__file__).parent


class UnknownLanguage(ValueError):
    pass


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in HOME.glob("*/grammar.lark")))


def folder_of(code: str) -> Path:
    if code not in languages():
        raise UnknownLanguage(f"Unknown language {code!r}: we have {', '.join(languages())}.")
    return HOME / code
