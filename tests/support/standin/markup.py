"""Markup and tappable words, as judged by TDLib, the library inside Telegram's own server."""

import json
import re

from tdjson import td_execute

from tests.support.standin.errors import bad_request

MOST_ENTITIES = 100
# The Bot API's names, where they are not TDLib's in snake case.
KINDS = {
    "MentionName": "text_mention",
    "TextUrl": "text_link",
    "BlockQuote": "blockquote",
    "ExpandableBlockQuote": "expandable_blockquote",
    "PreCode": "pre",
    "EmailAddress": "email",
}


def _ask(function, **arguments):
    return json.loads(td_execute(json.dumps({"@type": function, **arguments}).encode()))


_ask("setLogVerbosityLevel", new_verbosity_level=0)


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(html, users):
    """The plain text, and the entities of its markup."""
    parsed = _ask("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    if parsed["@type"] == "error":
        raise bad_request(parsed["message"][0].lower() + parsed["message"][1:])
    text = parsed["text"].strip(" \n")
    cut, size = len(parsed["text"]) - len(parsed["text"].lstrip(" \n")), utf16_length(text)
    entities = []
    for found in parsed["entities"]:
        entity, user = _entity(found), found["type"].get("user_id")
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if end > start and (user is None or user in users):
            entity |= {"offset": start, "length": end - start}
            entities.append(entity | {"user": users[user].json()} if user else entity)
    if len(entities) > MOST_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, entities


def found_entities(text):
    """What Telegram makes tappable by itself: commands, mentions, addresses and so on."""
    return [_entity(found) for found in _ask("getTextEntities", text=text).get("entities", [])]


def covered(text, entity):
    start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
    return text.encode("utf-16-le")[start:end].decode("utf-16-le")


def _entity(found):
    name = found["type"]["@type"].removeprefix("textEntityType")
    kind = KINDS.get(name) or re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
    details = {key: found["type"][key] for key in ("url", "unix_time") if key in found["type"]}
    return {"type": kind, "offset": found["offset"], "length": found["length"], **details}
