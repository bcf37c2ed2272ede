"""Start `entails serve` on loopback, and send it requests."""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection

from processes import ENTAILS
from samples import Row


class Client(threading.local):
    """A connection for each thread."""

    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port)

    def ask(self, path: str, row: Row | None = None) -> str:
        body, headers = row and json.dumps(row).encode(), {"Content-Type": "application/json"}
        self.connection.request("POST" if row else "GET", path, body, headers)
        reply = self.connection.getresponse()
        content = reply.read().decode()
        if reply.status != 200:
            raise SystemExit(f"{path} gave {reply.status}: {content}")
        return content

    def timed(self, path: str, row: Row) -> float:
        started = time.perf_counter()
        self.ask(path, row)
        return time.perf_counter() - started

    def megabytes(self) -> float:
        self.connection.close()  # the service drops one that has been idle
        lines = self.ask("/metrics").splitlines()
        return next(float(e.split()[1]) for e in lines if e.startswith("process_resident")) / 2**20


@contextmanager
def serving() -> Iterator[Client]:
    command = [*ENTAILS, "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as server:
        port = int(server.stderr.readline().rpartition(b":")[2].strip(b"/\n"))
        threading.Thread(target=server.stderr.read, daemon=True).start()
        try:
            yield Client(port)
        finally:
            server.terminate()
            server.wait()
