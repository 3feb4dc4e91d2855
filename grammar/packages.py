"""A language is a sub-package that has a `grammar.lark`."""

from functools import cache
from importlib.resources import files


class UnknownLanguage(ValueError):
    pass


@cache
def languages() -> tuple[str, ...]:
    folders = files("grammar").iterdir()
    return tuple(sorted(folder.name for folder in folders if (folder / "grammar.lark").is_file()))


def package_of(code: str) -> str:
    if code not in languages():
        raise UnknownLanguage(f"Unknown language {code!r}: we have {', '.join(languages())}.")
    return f"grammar.{code}"
