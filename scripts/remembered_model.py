"""An NLI model that keeps its answers on disk, so that tuning does not pay for them twice."""

import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from entails.neural import NliModel, Scores

STORE = Path(__file__).parent.parent / "benchmarks" / "results" / "model-scores.sqlite"


class RememberedModel(NliModel):
    def estimate(self, pairs: Sequence[tuple[str, str]]) -> list[Scores]:
        return self.predict(pairs)  # weights are fitted to the exact scores

    def predict(self, pairs: Sequence[tuple[str, str]]) -> list[Scores]:
        STORE.parent.mkdir(exist_ok=True)
        store = sqlite3.connect(STORE, timeout=60, isolation_level=None)
        store.execute("CREATE TABLE IF NOT EXISTS scores (question PRIMARY KEY, answer)")
        keys = {pair: json.dumps([self.signature, *pair]) for pair in pairs}
        known = {}
        for pair, key in keys.items():
            for (answer,) in store.execute("SELECT answer FROM scores WHERE question = ?", [key]):
                known[pair] = Scores(*json.loads(answer))
        if new := [pair for pair in keys if pair not in known]:
            known.update(zip(new, super().predict(new), strict=True))
            rows = [(keys[pair], json.dumps(known[pair])) for pair in new]
            store.execute("BEGIN")
            store.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?)", rows)
            store.execute("COMMIT")
        store.close()
        return [known[pair] for pair in pairs]
