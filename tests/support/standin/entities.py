"""What Telegram recognises in a typed line."""

import re

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")
MENTION = re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)")


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def entity(kind, text, start, end):
    offset, length = utf16_length(text[:start]), utf16_length(text[start:end])
    return {"type": kind, "offset": offset, "length": length}


def typed_entities(text, mentioned=()):
    """`mentioned` are users picked from the list: their names in the text carry their ids."""
    found = [
        entity(kind, text, *match.span())
        for kind, pattern in (("bot_command", COMMAND), ("mention", MENTION))
        for match in pattern.finditer(text)
    ]
    for user in mentioned:
        start = text.index(user.name)
        mention = entity("text_mention", text, start, start + len(user.name))
        found.append(mention | {"user": user.json()})
    return sorted(found, key=lambda each: each["offset"])
