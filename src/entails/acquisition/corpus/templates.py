"""A template is a rule pattern with the subject X, a verb's lemma or "is", and Y at its end."""

from entails.analysis.english import inflect
from entails.errors import InputError
from entails.knowledge.rules import ARTICLES, is_variable

_COPULAS = ("is", "are", "was", "were", "be")


def template_of(*words: str) -> str:
    return " ".join(("X", *words, "Y"))


def words_of(template: str) -> list[str]:
    return template.split()[1:-1]


def predicate(template: str) -> str:
    """The verb, or the word after "is"."""
    first, *rest = words_of(template)
    return rest[0] if first == "is" and rest else first


def inverted(template: str) -> str:
    return " ".join(("Y", *words_of(template), "X"))


def sentence(template: str, subject: str, other: str, is_plural: bool = False) -> str:
    verb, *rest = words_of(template)
    if verb == "is":
        verb = "are" if is_plural else "is"
    elif not is_plural:
        verb = inflect(verb, "VBZ")
    return " ".join((subject[0].upper() + subject[1:], verb, *rest, other)) + "."


def read_pivot(text: str) -> str:
    """The template for what a user wrote: "X inhibits Y", "Y is inhibited by X" or "inhibit"."""
    items = text.strip().removesuffix(".").split()
    ends = {item.upper() for item in (*items[:1], *items[-1:])}
    inner = items[1:-1] if ends == {"X", "Y"} else items
    words = [item.lower() for item in inner if item.lower() not in ARTICLES]
    if not words or any(is_variable(w.upper()) or not w.replace("-", "").isalpha() for w in words):
        raise InputError(
            f"The pivot {text!r} must be a verb with X before it and Y after it, "
            'such as "X inhibit Y", "X lead to Y" or "X is the cause of Y".'
        )
    verb, *rest = words
    if verb not in _COPULAS:
        return template_of(_lemma(verb), *rest)
    if len(rest) > 1 and rest[-1] == "by":
        return template_of(_lemma(rest[0]), *rest[1:-1])
    return template_of("is", *rest)


def _lemma(verb: str) -> str:
    from lemminflect import getAllLemmas, getLemma

    lemmas = getAllLemmas(verb, "VERB").get("VERB", ())
    is_base = verb in lemmas or not (lemmas or verb.endswith(("s", "ed")))  # "found" a firm
    return verb if is_base else str(getLemma(verb, "VERB")[0])
