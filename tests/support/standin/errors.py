"""How the Bot API says no."""

from http import HTTPStatus


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def json(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(reason, **parameters):
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason):
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason):
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class ProxyPage(ApiError):
    """Not from Telegram, but from something in between, which speaks HTML."""

    def __init__(self, status):
        super().__init__(status, HTTPStatus(status).phrase)


# The ways in which the server says that the bot may not write in a chat.
CLOSED_DOORS = (
    bad_request("CHAT_RESTRICTED"),
    bad_request("CHAT_SEND_PLAIN_FORBIDDEN"),
    bad_request("CHAT_WRITE_FORBIDDEN"),
    bad_request("CHANNEL_PRIVATE"),
    bad_request("have no write access to the chat"),
    bad_request("have no rights to send a message"),
    bad_request("need administrator rights in the channel chat"),
    bad_request("not enough rights to send text messages to the chat"),
    bad_request("group chat was deactivated"),
    forbidden("bot was kicked from the supergroup chat"),
)
