"""Precision and recall of the pronoun sieves on GAP (Webster et al. 2018).

    python benchmarks/coreference.py gap-validation.tsv

The passages are halved by a hash of their text. The sieves were tuned on the even half, so the odd
half is the one to report. GAP picks passages with two rival names, so sure links are rare in it.
"""

import argparse
import csv
import hashlib
from collections import Counter
from pathlib import Path

from entails.analysis.discourse import Discourse
from entails.analysis.parsing.cleaning import cleaned
from entails.analysis.parsing.parser import Parser
from entails.analysis.reference.coreference import antecedent
from entails.analysis.reference.mentions import Antecedent

Row = dict[str, str]


def half(row: Row) -> str:
    return "odd" if hashlib.sha256(row["Text"].encode()).digest()[-1] % 2 else "even"


def resolve(row: Row, parser: Parser) -> Antecedent | None:
    at = int(row["Pronoun-offset"])
    for sentence in Discourse(row["Text"], parser).sentences:
        if sentence.start <= at < sentence.end and sentence.root:
            positions = cleaned(sentence.text)[1]
            for node in sentence.root.nodes:
                if node.is_pronoun and sentence.start + positions[node.offset] == at:
                    return antecedent(sentence, node)
    return None


def is_named(link: Antecedent, name: str) -> bool:
    """Whether the link is to this name, or to a longer or shorter form of it."""
    ours, theirs = set(link.mention.words), set(name.lower().split())
    return ours <= theirs or theirs <= ours


def outcome(row: Row, link: Antecedent | None) -> str:
    """A link to a third party cannot be judged where neither of the two names is right."""
    if not link:
        return "abstained"
    right = [row[key] for key in "AB" if row[f"{key}-coref"] == "TRUE"]
    if any(is_named(link, name) for name in right):
        return "right"
    return "wrong" if right or any(is_named(link, row[key]) for key in "AB") else "unjudged"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("gap", type=Path, help="one of GAP's .tsv files")
    arguments.add_argument("--half", choices=("odd", "even"), default="odd")
    options = arguments.parse_args()
    with options.gap.open(encoding="utf-8", newline="") as file:
        table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [row for row in table if half(row) == options.half]
    parser = Parser()
    links = [resolve(row, parser) for row in rows]
    answerable = sum("TRUE" in (row["A-coref"], row["B-coref"]) for row in rows)
    print(f"{options.half} half: {len(rows)} pronouns, {answerable} with a named antecedent")
    sure_links = [link if link and link.sure else None for link in links]
    for title, chosen in (("sure links", sure_links), ("all links", links)):
        counts = Counter(map(outcome, rows, chosen))
        right, judged = counts["right"], counts["right"] + counts["wrong"]
        print(
            f"{title:<10}  precision {right / max(judged, 1):6.1%} ({right}/{judged})"
            f"  recall {right / max(answerable, 1):6.1%}  unjudged {counts['unjudged']}"
        )


if __name__ == "__main__":
    main()
