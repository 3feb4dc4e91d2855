"""A request to the Bot API, read from any of the encodings that it accepts."""

import json
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from tests.support.standin.errors import ApiError, bad_request

# In a form every value is a string; these are the ones that hold JSON.
STRUCTURED = {
    "allow_sending_without_reply",
    "allowed_updates",
    "chat_id",
    "commands",
    "direct_messages_topic_id",
    "disable_notification",
    "drop_pending_updates",
    "limit",
    "link_preview_options",
    "max_connections",
    "message_id",
    "message_thread_id",
    "offset",
    "reply_markup",
    "reply_parameters",
    "reply_to_message_id",
    "scope",
    "show_alert",
    "timeout",
    "user_id",
}


@dataclass(eq=False, slots=True)
class Call:
    method: str
    params: dict
    date: float
    error: ApiError | None = None
    result: object = field(default=None, repr=False)


async def read_params(request):
    try:
        params = {**request.query, **await _read_body(request)}
    except (ValueError, TypeError):
        raise bad_request("can't parse the request") from None
    return unpack(params)


def unpack(params):
    for name in STRUCTURED & params.keys():
        if isinstance(params[name], str):
            try:
                params[name] = json.loads(params[name])
            except ValueError:
                reason = "chat not found" if name == "chat_id" else f"can't parse {name}"
                raise bad_request(reason) from None
    return params


async def _read_body(request):
    if request.content_type == "multipart/form-data":
        params = {}
        async for part in await request.multipart():
            content = bytes(await part.read())
            params[part.name] = content if part.filename else content.decode()
        return params
    body = (await request.read()).decode()
    if body and request.content_type == "application/json":
        return json.loads(body)
    return dict(parse_qsl(body, keep_blank_values=True))
