"""Every stored name, tag, enum value and default. Run as a module, it writes them down for the
current format version, once."""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from tgbot.chat.record import VERSION, Record
from tgbot.rules.modes import MODES

SAMPLES = Path(__file__).parent / "samples"


def schema():
    """Stored paths, such as `game.options.clock`, with their defaults. Class names play no part."""
    found = {"game.way = " + name: None for name in MODES}

    def walk(kind, path, seen):
        match kind:
            case inspect.StructType() if kind.cls not in seen:
                seen.add(kind.cls)
                path += f"<{kind.tag_field}={kind.tag}>" if kind.tag else ""
                found[path] = "array" if kind.array_like else "object"
                for index, field in enumerate(kind.fields):
                    name = f"{path}.{index if kind.array_like else field.encode_name}".lstrip(".")
                    found[name] = _default(field)
                    walk(field.type, name, seen)
            case inspect.EnumType() if kind.cls not in seen:
                seen.add(kind.cls)
                found.update({f"{path} = {member.value}": None for member in kind.cls})
            case inspect.UnionType():
                for one in kind.types:
                    walk(one, path, seen)
            case inspect.DictType():
                walk(kind.value_type, path + "[]", seen)
            case inspect.TupleType():
                for one in kind.item_types:
                    walk(one, path + "[]", seen)
            case inspect.CollectionType():
                walk(kind.item_type, path + "[]", seen)

    walk(inspect.type_info(Record), "", set())
    return found


def _default(field):
    if field.required:
        return "required"
    factory = field.default_factory
    return json.loads(
        msgspec.json.encode(field.default if factory is inspect.NODEFAULT else factory())
    )


if __name__ == "__main__":
    with (SAMPLES / f"v{VERSION}/schema.json").open("x", encoding="utf-8") as out:
        print(json.dumps(schema(), indent=0), file=out)
