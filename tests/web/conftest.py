import socket
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn

from entails.web.app import create_app
from entails.web.settings import Settings


@contextmanager
def running(engine, **settings):
    """A client of a real server on loopback, in this process."""
    app = create_app(engine, Settings(**settings))
    server = uvicorn.Server(uvicorn.Config(app, log_level="critical", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def client(proof_engine):
    with running(proof_engine) as client:
        yield client


@pytest.fixture
def start():
    with ExitStack() as servers:
        yield lambda engine, **settings: servers.enter_context(running(engine, **settings))
