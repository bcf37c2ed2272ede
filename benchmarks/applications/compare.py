"""`compare` against SICK's relatedness, and against MQM scores beside BLEU and chrF.

    python benchmarks/applications/compare.py DATA [--sample N] [--only sick|wmt]

Kendall's tau is tau-b: once over all the translations together, and once as its mean within a
segment. Judgements are kept under benchmarks/results/.
"""

import argparse
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import scoring_data
from sacrebleu import sentence_bleu, sentence_chrf
from scipy.stats import kendalltau, pearsonr, spearmanr

from entails.applications.compare.comparing import compare_all
from entails.engines import Engine
from entails.evaluation.metrics import RESAMPLES


def with_interval(score: Callable[[np.ndarray], float], size: int) -> str:
    draws = np.random.default_rng(0).integers(size, size=(RESAMPLES, size))
    low, high = np.percentile([score(draw) for draw in draws], [2.5, 97.5])
    return f"{score(np.arange(size)):.3f} ({low:.3f} to {high:.3f})"


def relatedness(data: Path, engine: Engine, size: int) -> None:
    rows = scoring_data.sick(data, True, size)
    ours = np.array([each.relatedness for each in compare_all(engine, [r["pair"] for r in rows])])
    gold = np.array([row["gold"] for row in rows])
    pearson = with_interval(lambda at: pearsonr(ours[at], gold[at])[0], len(rows))
    others = (
        f"Spearman {spearmanr(ours, gold)[0]:.3f}, squared error {np.mean((ours - gold) ** 2):.3f}"
    )
    print(f"SICK, {len(rows)} pairs: Pearson {pearson}, {others}")


def translation(data: Path, engine: Engine, size: int) -> None:
    rows = scoring_data.translations(data, True, size)
    pairs = [row["pair"] for row in rows]
    gold = np.reshape([row["gold"] for row in rows], (-1, scoring_data.SYSTEMS))
    metrics = {
        "compare": [each.translation_score for each in compare_all(engine, pairs)],
        "BLEU": [sentence_bleu(made, [reference]).score for reference, made in pairs],
        "chrF": [sentence_chrf(made, [reference]).score for reference, made in pairs],
        # Long segments have more errors, and a pooled tau rewards a metric for knowing only that.
        "shortness of the reference": [-len(reference.split()) for reference, _ in pairs],
    }
    scores = {name: np.reshape(values, gold.shape) for name, values in metrics.items()}
    ranked = np.flatnonzero(np.ptp(gold, axis=1))  # the segments whose translations differ in MQM
    taus = {
        name: np.nan_to_num([kendalltau(each[at], gold[at])[0] for at in ranked])
        for name, each in scores.items()
    }

    @cache
    def pooled(name: str, *segments: int) -> float:
        at = list(segments)
        return kendalltau(scores[name][at].ravel(), gold[at].ravel())[0]

    def line(name: str) -> str:
        cells = (
            with_interval(lambda at: pooled(name, *at), len(gold)),
            with_interval(lambda at: pooled("compare", *at) - pooled(name, *at), len(gold)),
            with_interval(lambda at: taus[name][at].mean(), len(ranked)),
        )
        return f"| {name} | {' | '.join(cells)} |"

    print(f"WMT TED, {len(rows)} translations of {len(gold)} segments ({len(ranked)} ranked)")
    print("| metric | pooled | lead of compare | within a segment |")
    print(*map(line, scores), sep="\n")


def main() -> None:
    measures = {"sick": relatedness, "wmt": translation}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, default=480)
    parser.add_argument("--only", choices=measures)
    options = parser.parse_args()
    engine = scoring_data.RememberedEngine()
    for name in [options.only] if options.only else measures:
        measures[name](options.data, engine, options.sample)


if __name__ == "__main__":
    main()
