"""A knowledge base's slot, such as "date_of_birth", as a template with the entity X and value Y."""

import re
from dataclasses import replace

from entails.analysis.questions.fillers import time_preposition as time_preposition
from entails.applications.extract.templates import VARIABLE, Template, read_template
from entails.applications.validate.answer_types import Expected, expected_of
from entails.errors import InputError
from entails.knowledge.wordlists import WORDS

_EVENTS = {
    "birth": "was born",
    "death": "died",
    "residence": "lives",
    "headquarters": "is based",
    "founding": "was founded",
    "founded": "was founded",
    "dissolved": "was dissolved",
}
_WORDINGS = {
    "spouse": "X is married to Y:person",
    "title": "X is Y",
    "occupation": "X is Y",
    "employer": "X works for Y:organization",
    "employee of": "X works for Y:organization",
    "member of": "X is a member of Y",
    "founder": "Y:person founded X",
    "founded by": "Y:person founded X",
    "headquarters": "X is based in Y:place",
    "birthplace": "X was born in Y:place",
    "cause of death": "X died of Y",
    "age": "X is Y years old",
}
_PREPOSITIONS = ("of", "in", "on", "at", "to", "by", "for", "from", "with")


def read_slot(slot: str) -> tuple[Template, Expected]:
    if VARIABLE.search(slot):
        template = read_template(slot)
        return template, Expected(template.constraints.get("Y"))
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", slot.rpartition(":")[2])  # "per:spouse"
    words = re.findall(r"[^\W_]+", name.lower())
    if not words:
        raise InputError(
            f'The slot {slot!r} must be a name, or a template such as "X works for Y".'
        )
    if known := _WORDINGS.get(" ".join(words)):
        return read_slot(known)
    content = [word for word in words if word not in WORDS["function"]]
    for event, noun in (content, content[::-1]) if len(content) == 2 else ():
        if event in _EVENTS and (kind := expected_of(noun).type) in ("time", "place"):
            return read_slot(f"X {_EVENTS[event]} in Y:{kind}")
    if words[-1] in _PREPOSITIONS:
        return read_slot(f"X {_verb_before(words)}{' '.join(words)} Y")
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    expected = expected_of(head)
    noun = " ".join(str(expected.noun) if word == head else word for word in words)
    # "A", as a slot may have many values.
    return read_template(f"Y is {_article(noun)} {noun} of X"), expected


def filled(template: Template, entity: str, value: str) -> str:
    if template.constraints.get("Y") == "time":
        linked = f"{time_preposition(value.lower())} Y".strip()
        template = replace(template, template=re.sub(r"\bin Y\b", linked, template.template))
    return template.statement(entity, value)


def _verb_before(words: list[str]) -> str:
    """For "works_for", "located_in" or "subsidiary_of"."""
    if words[-1] == "of" and words[0] not in ("is", "was") and not words[0].endswith("ed"):
        return f"is {_article(words[0])} "
    return "" if words[0].endswith("s") else "is "


def _article(noun: str) -> str:
    return "an" if noun[0] in "aeio" else "a"
