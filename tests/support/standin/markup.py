"""Telegram's HTML, turned into plain text and entities."""

import re

from tests.support.standin.entities import entity
from tests.support.standin.errors import bad_request

KINDS = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["tg-spoiler", "span"], "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
ATTRIBUTE = re.compile(r"""\s+([^\s=>/"']+)(?:\s*=\s*("[^"]*"|'[^']*'|[A-Za-z0-9.-]+))?""")
TAG = re.compile(rf"<(/?)([^\s>]*)((?:{ATTRIBUTE.pattern})*)\s*(?P<closed>>?)")
MOST_ENTITIES = 100


def parse_html(html, users):
    text, position, opened, spans = "", 0, [], []
    for tag in TAG.finditer(html):
        text += unescape(html[position : tag.start()])
        position = tag.end()
        if tag[1]:
            _, details, start = _close(tag, opened)
            spans.append((details, start, len(text)))
        else:
            name = tag[2].lower()
            opened.append((name, _open(tag, name, users), len(text)))
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return _trimmed(text + unescape(html[position:]), spans)


def unescape(html):
    def character(reference):
        if reference[1]:
            return NAMED[reference[1]]
        code = int(reference[2]) if reference[2] else int(reference[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else reference[0]

    return REFERENCE.sub(character, html)


def _open(tag, name, users):
    if name not in KINDS and tag.end(2) < len(tag.string):
        raise _unparsable(f'Unsupported start tag "{name}" {_at(tag)}')
    if not tag["closed"]:
        raise _unparsable(f"Unclosed start tag {_at(tag)}")
    attributes = {key: unescape(value.strip("\"'")) for key, value in ATTRIBUTE.findall(tag[3])}
    details = {"type": KINDS[name]}
    match name:
        case "span" if attributes.get("class") != "tg-spoiler":
            raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_at(tag)}')
        case "a":
            return _link(attributes.get("href", ""), users)
        case "blockquote" if "expandable" in attributes:
            details["type"] = "expandable_blockquote"
        case "tg-emoji":
            details["custom_emoji_id"] = attributes.get("emoji-id")
        case "tg-time":
            form = attributes.get("format", "")
            if not (attributes.get("unix", "").isdigit() and re.fullmatch("r|w?[dD]?[tT]?", form)):
                raise _unparsable(f"Invalid date or date format {_at(tag)}")
            details |= {"unix_time": int(attributes["unix"]), "date_time_format": form}
    return details


def _link(url, users):
    """None for a link that leads nowhere: its words stay, as plain text."""
    if mention := re.fullmatch(r"tg://user\?id=(-?\d+)", url):
        user = users.get(int(mention[1]))
        return user and {"type": "text_mention", "user": user.json()}
    return {"type": "text_link", "url": url} if url else None


def _close(tag, opened):
    if not opened:
        raise _unparsable(f"Unexpected end tag {_at(tag)}")
    if tag[3] or not tag["closed"]:
        raise _unparsable(f"Unclosed end tag {_at(tag)}")
    expected, found = opened[-1][0], tag[2].lower()
    if found not in ("", expected):
        mismatch = f'expected "</{expected}>", found "</{found}>"'
        raise _unparsable(f"Unmatched end tag {_at(tag)}, {mismatch}")
    return opened.pop()


def _trimmed(text, spans):
    cut, text = len(text) - len(text.lstrip(" \n")), text.strip(" \n")
    entities = [
        entity(details["type"], text, max(start - cut, 0), max(end - cut, 0)) | details
        for details, start, end in spans
        if details
    ]
    entities = [each for each in entities if each["length"]]
    if len(entities) > MOST_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, sorted(entities, key=lambda each: (each["offset"], -each["length"]))


def _at(tag):
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(reason):
    return bad_request(f"can't parse entities: {reason}")
