"""Two public models and the baselines, diagnosed on a seeded sample of development pairs.

    python benchmarks/diagnosis.py FOLDER [--sample N] [--again]

It needs the `torch` extra. The pairs, each model's answers and the report are saved under
benchmarks/results/diagnosis/. With --again, those answers are scored and no model is run.
"""

import argparse
from pathlib import Path

from samples import rows

import entails
from entails.evaluation.diagnosis import diagnose
from entails.formats import atomic_output, write_rows
from entails.neural import DEFAULT_MODEL

RESULTS = Path(__file__).parent / "results" / "diagnosis"
MODELS = {"DeBERTa": DEFAULT_MODEL, "BART": "facebook/bart-large-mnli"}
SETS = ("fracas", "hans", "med", "rte3", "sick", "temporal")  # neither model was trained on these


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=100, help="pairs from each set")
    parser.add_argument("--again", action="store_true")
    options = parser.parse_args()
    pairs = RESULTS / "pairs.jsonl"
    if options.again:
        saved = {name: RESULTS / "predictions" / f"{name}.jsonl" for name in MODELS}
        found = diagnose(pairs, RESULTS / "atomic.jsonl", saved, load=entails.load, two_way=True)
    else:
        RESULTS.mkdir(parents=True, exist_ok=True)
        with atomic_output(pairs) as stream:
            for name in SETS:
                write_rows(rows(options.folder / f"{name}.jsonl", options.sample), stream)
        found = diagnose(pairs, None, MODELS, load=entails.load, two_way=True, save=RESULTS)
    with atomic_output(RESULTS / "report.html") as stream:
        stream.write(found.to_html())
    print(found)


if __name__ == "__main__":
    main()
