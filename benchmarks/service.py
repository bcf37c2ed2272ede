"""The service under concurrent clients, beside `entails judge --input` on the same pairs.

    python benchmarks/service.py DATA_FOLDER [--pairs N] [--clients N]

Neither time includes loading the engine. The clients share the cores with the service.
"""

import argparse
import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import samples
from client import Client, serving
from features import saved
from features.judging import document
from processes import ENTAILS, run
from samples import Row


def as_a_batch(rows: list[Row]) -> tuple[list[Row], float]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        start = run(*ENTAILS, "judge", "The ferry left late.", "The boat was delayed.").seconds
        pairs, results = saved(folder / "pairs.jsonl", rows), folder / "results.jsonl"
        seconds = run(*ENTAILS, "judge", "--input", pairs, "-o", results).seconds
        return list(map(json.loads, results.read_text().splitlines())), seconds - start


def under_load(client: Client, rows: list[Row], clients: int) -> tuple[list[Row], float]:
    results, started = [], time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        for reply in pool.map(lambda row: client.ask("/v1/judge", row), rows):
            results.append(json.loads(reply))
            if len(results) % (len(rows) // 5) == 0:
                print(f"  {len(results):,} pairs: {client.megabytes():,.0f} MB", flush=True)
    return results, time.perf_counter() - started


def beside_a_long_check(client: Client, data: Path, rows: list[Row]) -> None:
    alone = statistics.median(client.timed("/v1/judge", row) for row in rows[:40])
    answers = samples.rows(data / "documents/test/wice.jsonl.gz", 30)
    long = {"source": document(data, 1000), "answer": " ".join(each["answer"] for each in answers)}
    with ThreadPoolExecutor(1) as pool:
        check, times = pool.submit(client.timed, "/v1/check", long), []
        while not check.done():
            times.append(client.timed("/v1/judge", rows[len(times) % len(rows)]))
    print(
        f"One pair takes {1000 * alone:.0f} ms alone. Beside a check of {check.result():.0f} s it "
        f"takes {1000 * statistics.median(times):.0f} ms, and at most {1000 * max(times):.0f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--clients", type=int, default=16)
    options = parser.parse_args()
    rows = samples.rows(options.data / "pairs/test/sick.jsonl", options.pairs)
    expected, batch_seconds = as_a_batch(rows)
    with serving() as client:
        results, seconds = under_load(client, rows, options.clients)
        same = sum(
            all(one[field] == other[field] for field in ("id", "label", "basis", "steps"))
            for one, other in zip(results, expected, strict=True)
        )
        print(f"{same:,} of {len(rows):,} have the same label, basis and steps.")
        print(f"Service {len(rows) / seconds:.1f} pairs/s, batch {len(rows) / batch_seconds:.1f}.")
        print(f"The service has {batch_seconds / seconds:.0%} of the batch's throughput.")
        beside_a_long_check(client, options.data, rows)


if __name__ == "__main__":
    main()
