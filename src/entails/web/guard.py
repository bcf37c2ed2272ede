"""What every request passes first: who may ask, how much, and how many at once."""

import asyncio
import logging
import secrets
import time
import traceback
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from entails.web.metrics import Metrics
from entails.web.replies import Refusal, busy
from entails.web.settings import Settings

log = logging.getLogger("entails.serve")

_WORK = ("/v1/", "/view/")
_PRIVATE = (*_WORK, "/metrics")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, metrics: Metrics) -> None:
        self._app, self._settings, self._metrics = app, settings, metrics
        self._in_hand = 0
        metrics.in_hand.set_function(lambda: self._in_hand)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.monotonic(), 499  # the client went away
        scope["deadline"] = started + self._settings.deadline

        async def answer(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._admit(scope)
            is_work = scope["method"] == "POST" and scope["path"].startswith(_WORK)
            await (self._queued if is_work else self._app)(scope, receive, answer)
        except Refusal as refusal:
            await refusal.reply()(scope, receive, answer)
        except Exception as error:
            # An error's own message may quote the user's text, so only its place is logged.
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s in\n%s", type(error).__name__, frames)
            failure = Refusal(500, f"Internal failure: {type(error).__name__}.")
            await failure.reply()(scope, receive, answer)
        finally:
            # The route's pattern, and not the path or the query, which the client wrote.
            route, seconds = getattr(scope.get("route"), "path", "-"), time.monotonic() - started
            self._metrics.count_request(route, status, seconds)
            log.info("%s %d %.0f ms", route, status, 1000 * seconds)

    def _admit(self, scope: Scope) -> None:
        headers, settings = Headers(scope=scope), self._settings
        if not settings.answers_to(_host_name(headers.get("host", ""))):
            raise Refusal(400, "The service does not answer to this Host. See --allow-host.")
        if settings.token and scope["path"].startswith(_PRIVATE):
            scheme, _, given = headers.get("authorization", "").partition(" ")
            is_right = secrets.compare_digest(given.strip().encode(), settings.token.encode())
            if scheme.lower() != "bearer" or not is_right:
                raise Refusal(401, "Give the service's token: Authorization: Bearer TOKEN.")

    async def _queued(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        self._check_size(int(headers.get("content-length", 0)))
        # A page on another site can send any other type without the browser asking us first.
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise Refusal(415, "Send JSON, with Content-Type: application/json.")
        if self._in_hand >= self._settings.max_queue:
            raise busy(self._settings.max_queue)
        self._in_hand += 1
        try:
            body = await self._body(scope, receive)
            scope["body_size"] = len(body)
            waiting = [{"type": "http.request", "body": body}]

            async def replay() -> Message:
                return waiting.pop() if waiting else await receive()

            await self._app(scope, replay, send)
        finally:
            self._in_hand -= 1

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        body, has_more = bytearray(), True
        try:
            async with asyncio.timeout(scope["deadline"] - time.monotonic()):
                while has_more:
                    message = await receive()
                    body += message.get("body", b"")
                    self._check_size(len(body))
                    has_more = message.get("more_body", False)
        except TimeoutError:
            raise Refusal(408, "The deadline passed before the whole request had come.") from None
        return bytes(body)

    def _check_size(self, size: int) -> None:
        if size > self._settings.max_body:
            raise Refusal(413, f"A request may have at most {self._settings.max_body:,} bytes.")


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
