"""What Telegram recognises in a typed line."""

import re

from tests.support.standin.markup import found_entities, utf16_length

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")


def typed_entities(text, mentioned=()):
    """`mentioned` are users picked from the list: their names in the text carry their ids."""
    found = found_entities(text)
    for user in mentioned:
        offset, length = utf16_length(text[: text.index(user.name)]), utf16_length(user.name)
        mention = {"type": "text_mention", "offset": offset, "length": length}
        found.append(mention | {"user": user.json()})
    return sorted(found, key=lambda each: each["offset"])
