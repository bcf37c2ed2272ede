"""Queues, batches and deadlines, with an engine that works only when the test lets it."""

import logging
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from entails import deadline
from entails.engines import Engine


class Gated(Engine):
    signature = "gated"

    def __init__(self, engine):
        self.engine, self.gate, self.batches = engine, threading.Event(), []
        self.held = threading.Semaphore(0)

    def prepare(self):
        self.engine.prepare()

    def _judge_batch(self, pairs):
        self.batches.append(len(pairs))
        if any("slow" in hypothesis for _, hypothesis in pairs):
            self.held.release()
            assert self.gate.wait(30)
        if any("crash" in text for text, _ in pairs):
            raise RuntimeError(f"Cannot read {pairs}")
        return list(self.engine.judge_all(pairs))


@pytest.fixture
def gated(rules_engine):
    engine = Gated(rules_engine)
    yield engine
    engine.gate.set()


@pytest.fixture
def pool():
    with ThreadPoolExecutor(12) as pool:
        yield pool


def judge(client, text, hypothesis=None):
    return client.post("/v1/judge", json={"text": text, "hypothesis": hypothesis or text})


def wait_for(client, in_hand):
    end = time.monotonic() + 30
    while f"entails_requests_in_hand {in_hand}.0" not in client.get("/metrics").text:
        assert time.monotonic() < end


def test_waiting_pairs_are_judged_together_and_a_full_queue_gives_429(start, gated, pool):
    client = start(gated, max_queue=8)
    for _ in range(2):  # one for each thread that judges
        pool.submit(judge, client, "Ada is slow.")
        assert gated.held.acquire(timeout=30)
    texts = [f"Ada sold {number} loaves." for number in range(4)]
    replies = [pool.submit(judge, client, text) for text in (*texts, "...", "A crash.")]
    wait_for(client, 8)
    refused = judge(client, "Ada left.")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    gated.gate.set()
    *good, empty, crashed = (reply.result() for reply in replies)
    assert [reply.json()["text"] for reply in good] == texts
    assert (empty.status_code, crashed.status_code) == (422, 500)
    metrics = client.get("/metrics").text
    assert 'entails_requests_total{route="/v1/judge",status="200"}' in metrics
    assert max(gated.batches) > 1


def test_long_checks_neither_starve_nor_shut_out_short_requests(start, gated, pool):
    client = start(gated, max_queue=32)
    row = {"source": "Ada is slow. " + "It rains. " * 6000, "answer": "Ada is slow."}
    long = [pool.submit(client.post, "/v1/check", json=row) for _ in range(2)]
    assert all(gated.held.acquire(timeout=30) for _ in long)
    assert client.post("/v1/check", json=row).status_code == 429
    assert judge(client, "Ada left.").status_code == 200
    assert client.post("/v1/check", json={"source": "Bo left.", "answer": "Bo left."}).is_success
    assert not any(each.done() for each in long)
    gated.gate.set()
    assert all(each.result().is_success for each in long)


def test_a_deadline_gives_an_error_and_no_verdict(start, gated):
    reply = judge(start(gated, deadline=0.2), "Ada is slow.")
    assert (reply.status_code, list(reply.json())) == (504, ["error"])
    gated.gate.set()


def test_late_work_stops(proof_engine):
    pair = "The ferry left late.", "The boat was delayed."
    with deadline.until(0):
        with pytest.raises(deadline.DeadlineError):
            proof_engine.judge(*pair)
        with pytest.raises(deadline.DeadlineError):
            proof_engine.model.predict([pair])


def test_no_text_reaches_the_log_or_the_metrics(start, gated, caplog):
    client, secret = start(gated), "Zebedee"
    with caplog.at_level(logging.INFO, "entails.serve"):
        failed = judge(client, f"{secret} had a crash.")
        client.get(f"/{secret}?name={secret}")
        metrics = client.get("/metrics").text
    ours = "".join(each.getMessage() for each in caplog.records if each.name == "entails.serve")
    assert "RuntimeError" in ours
    assert secret not in ours + metrics + failed.text


def test_sigterm_finishes_the_request_in_hand():
    command = [sys.executable, "-m", "entails", "serve", "--port", "0", "--engine", "rules"]
    body = b'{"text": "Ada sold a rye loaf.", "hypothesis": "Ada sold a loaf."}'
    head = (
        "POST /v1/judge HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stderr.readline().rpartition(":")[2].strip("/\n"))
            with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
                connection.sendall(head.encode())
                assert b"100 Continue" in connection.recv(100)
                server.send_signal(signal.SIGTERM)
                time.sleep(0.5)
                connection.sendall(body)
                assert b'"label": "entailment"' in connection.makefile("rb").read()
            assert server.wait(30) == 0
        finally:
            server.kill()
