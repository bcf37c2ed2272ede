"""An answer as a phrase that can stand for the wh-phrase: "in 1999" for "1999"."""

import re

from entails.analysis.figures.dates import MONTHS, WEEKDAYS
from entails.analysis.figures.numbers import read_number
from entails.analysis.questions.inversion import Clause, Word, written
from entails.analysis.questions.replies import LINKED, NEGATIVE

_DESTINATION = re.compile(r"go|move|travel|fly|flee|relocate|send|sent|moved|shipped")


def filler_for(wh: str, asked: list[Word], answer: str, clause: Clause) -> str | None:
    noun = written(asked[1:] if wh == "how" else asked)
    if noun and f" {noun.lower()} " in f" {answer.lower()} ":
        return answer
    if wh == "whose":
        owns = re.search(r"'s?$|^(?:his|her|its|my|our|your|their)$", answer)
        return f"{answer} {noun}" if owns else f"{answer}'s {noun}"
    if wh == "how" and asked:
        return _measure(asked[0].form, noun, answer, clause)
    if wh in ("what", "which") and len(asked) > 1:
        return answer.replace(asked[-1].text, noun) if asked[-1].text in answer else None
    if wh in ("who", "whom", "what", "which") or LINKED.match(answer) or NEGATIVE.match(answer):
        return answer
    if wh == "when":
        return f"{time_preposition(answer.lower())} {answer}".strip()
    if wh == "where":
        is_adverb = re.fullmatch(r"\w*(?:here|stairs|doors|side)|abroad|online|home", answer, re.I)
        is_goal = any(_DESTINATION.fullmatch(word.form) for word in clause.predicate)
        return answer if is_adverb else f"{'to' if is_goal else 'in'} {answer}"
    if answer.endswith("ly") or not clause.predicate:
        return answer
    return f"by {answer}" if answer.split()[0].endswith("ing") else None


def _measure(scale: str, noun: str, answer: str, clause: Clause) -> str | None:
    if scale in ("many", "much"):
        is_number = read_number(answer.lower().split()[-1]) is not None
        if not noun:
            return answer
        if answer.lower() == "none":
            return f"none {noun}" if noun.startswith("of ") else f"no {noun}"
        if scale == "much" and not noun.startswith("of "):
            return f"{answer} of {noun}"
        return f"{answer} {noun}" if is_number else None
    if noun:
        return None
    if scale in ("often", "soon", "far") or scale in answer.lower().split():
        return answer
    if scale == "long" and any(word.tag.startswith(("VB", "JJ")) for word in clause.predicate):
        is_object = clause.predicate[0].form in ("last", "take") or LINKED.match(answer)
        return answer if is_object else f"for {answer}"
    if scale == "old" and answer[-1].isdigit():
        return f"{answer} years old"
    is_extent = scale in ("old", "long", "tall", "high", "wide", "deep", "thick")
    return f"{answer} {scale}" if is_extent else None


def time_preposition(time: str) -> str:
    words = re.findall(r"\w+", time) or [""]
    if re.search(
        r"^(?:last|next|this|every|each|now|soon)\b|(?:ago|later|ly|today|rrow|erday)$", time
    ):
        return ""
    if re.match(r"\D*\d\d?(?::\d\d| ?[ap]\.?m\b| o'clock)|noon|midnight|dawn|dusk|night", time):
        return "at"
    has_day = re.search(r"\b\d\d?(?:st|nd|rd|th)?\b", time) and any(w in MONTHS for w in words)
    is_day = words[-1] == "day" or any(word.removesuffix("s") in WEEKDAYS for word in words)
    return "on" if has_day or is_day or re.fullmatch(r"\d+[-/]\d+[-/]\d+", time) else "in"
