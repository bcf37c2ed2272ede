"""A question that opens with its verb: "Is it free?", "Is it red or blue?"."""

import re

from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.inversion import Clause, Word, uninverted, written
from entails.analysis.questions.replies import ECHO, POLAR, expanded, is_short_answer, lowered

_QUANTIFIED = re.compile(
    r"\b(?:all|every\w*|each|both|some\w*|many|most|always|must|might)\b", re.I
)


def yes_or_no(words: list[Word], answer: str, parser: Parser) -> str | None:
    if words[1].form == "not":  # "Isn't it free?" is answered as "Is it free?" is
        words = [words[0], *words[2:]]
    clause = uninverted(words, parser)
    polar = POLAR.fullmatch(expanded(answer))
    if not clause:
        return None
    if not polar:
        return _alternative(clause, answer, parser)
    agrees, remark = bool(polar["yes"]), polar["remark"]
    if echo := ECHO.fullmatch(remark):
        if agrees == bool(echo[1]):
            return None
        remark = ""
    text = written(clause.words())
    if any(word.form in ("not", "never") for word in clause.predicate):
        return None  # "Is it not free?": either word can mean either thing
    has_any = clause.subject[0].form.startswith("any")
    if agrees:
        text = f"some{text[3:]}" if has_any else text
    elif has_any or _QUANTIFIED.search(text) or clause.subject[0].form in ("a", "an"):
        text = f"it is not true that {text}"  # "not" would fall inside the quantifier
    else:
        text = written(clause.words("not"))
    if not remark:
        return text
    if not is_short_answer(remark, parser) or remark.lower().startswith("but "):
        return f"{text}{',' if remark.lower().startswith('but ') else ';'} {remark}"
    return f"{text}, {lowered(remark, parser)}" if agrees else None


def _alternative(clause: Clause, answer: str, parser: Parser) -> str | None:
    """ "Is it red or blue?", where the options end the question and the answer is one of them."""
    before, *after = written(clause.words()).split(" or ")
    if len(after) != 1 or "," in before:
        return None
    chosen = re.escape(answer)
    if re.search(rf"\b{chosen}$", before, re.I):
        return before
    if not re.fullmatch(rf"(?:\w+ )?{chosen}", after[0], re.I):
        return None
    root = parser.parse(f"{before} or {after[0]}")
    first = root and next((node for node in root.nodes if node.child("cc")), None)
    if not first or first is root:
        return None
    return before[: first.nodes[0].offset] + after[0]
