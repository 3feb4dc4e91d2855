"""How the Bot API says no."""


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
