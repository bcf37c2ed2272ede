"""JSON replies. A refusal is `{"error": ...}`, as a bad row is on the command line."""

import json
from typing import Any

from starlette.responses import JSONResponse


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # escaped, since UTF-8 has no lone surrogates


class Refusal(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status

    def reply(self) -> Reply:
        headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
        return Reply({"error": str(self)}, self.status, headers.get(self.status))


def busy(limit: int, kind: str = "requests") -> Refusal:
    return Refusal(429, f"The service has {limit} {kind} in hand, which is its limit. Try again.")
