"""`entails serve`."""

import logging
import os
import signal
import socket
from pathlib import Path
from typing import Annotated

import typer

from entails.cli import options
from entails.cli.console import stderr
from entails.errors import InputError
from entails.extras import need
from entails.recipe import Recipe
from entails.web.settings import Settings

_LIMITS = "Limits"
_MB = 1_000_000


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")
    ] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token.")
    ] = Settings.host,
    token_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Holds the token. Otherwise ENTAILS_TOKEN does."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name that clients use for the service. Repeatable."),
    ] = None,
    max_body: Annotated[
        float,
        typer.Option(min=0.001, metavar="MB", help="Of one request.", rich_help_panel=_LIMITS),
    ] = Settings.max_body / _MB,
    max_queue: Annotated[
        int, typer.Option(min=1, metavar="N", help="Requests in hand.", rich_help_panel=_LIMITS)
    ] = Settings.max_queue,
    deadline: Annotated[
        float,
        typer.Option(
            min=0.001, metavar="SECONDS", help="For one request.", rich_help_panel=_LIMITS
        ),
    ] = Settings.deadline,
    recipe: Recipe = options.ENGINE,
) -> None:
    """Run a web page for exploring proofs, and an HTTP API."""
    need("serve", "The service", "fastapi", "uvicorn", "prometheus_client")
    import uvicorn

    from entails.formats.documents import read_document
    from entails.web.app import create_app

    token = read_document(token_file).text if token_file else os.environ.get("ENTAILS_TOKEN")
    token = token.strip() if token else None
    settings = Settings(
        host, token, tuple(allow_host or ()), int(max_body * _MB), max_queue, deadline
    )
    with _bound(host, port) as listener:
        app = create_app(recipe.load(), settings)
        logging.basicConfig(format="%(asctime)s %(message)s")
        logging.getLogger("entails.serve").setLevel(logging.INFO)
        # Its access log would hold the query, which is the client's text.
        config = uvicorn.Config(app, access_log=False, log_level="warning", ws="none")
        # uvicorn finishes the requests in hand, and then passes the signal on to these.
        server = uvicorn.Server(config)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, server.handle_exit)
        listener.listen()
        name = f"[{host}]" if ":" in host else host
        stderr().print(f"Serving on http://{name}:{listener.getsockname()[1]}/")
        server.run([listener])


def _bound(host: str, port: int) -> socket.socket:
    """Before the engine loads, so that a taken port is reported at once."""
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener
