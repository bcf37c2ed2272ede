"""A question with a wh-phrase: where in the statement its answer goes."""

import re

from entails.analysis.parsing.parser import Parser
from entails.analysis.questions.fillers import filler_for
from entails.analysis.questions.inversion import (
    AUXILIARIES,
    BE,
    Clause,
    Word,
    end_of_clause,
    object_gap,
    stranded,
    uninverted,
    written,
)
from entails.analysis.questions.replies import LINKED, NEGATIVE
from entails.analysis.verbs import is_plural

WH = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")
_ADVERBS = ("when", "where", "why")


def filled_in(words: list[Word], answer: str, parser: Parser) -> str | None:
    at = next((at for at, word in enumerate(words) if word.form in WH), None)
    # Two questions in one, or a list of options, leave more than one place for the answer.
    if at is None or re.search(rf"\b(?:and|or) (?:{'|'.join(WH)})\b|[,:] .* or ", written(words)):
        return None
    if at > 1 or (at and words[0].tag not in ("IN", "TO")):
        in_place = at == len(words) - 1 and words[-1].form in ("what", "who", "whom")
        return f"{written(words[:-1])} {answer}" if in_place and not LINKED.match(answer) else None
    preposition, words = words[0].form * at, words[at:]
    if not (end := _end_of_wh_phrase(words)):
        return None
    wh, asked, rest = words[0].form, words[1:end], words[end:]
    if preposition and answer.startswith(f"{preposition} "):
        answer = answer.removeprefix(f"{preposition} ")
    clause = _clause(wh, asked, rest, preposition, parser)
    if not clause or (preposition and LINKED.match(answer)):
        return None
    body = clause.words() if clause.subject else rest
    if wh in ("what", "which") and asked and asked[-1].form not in answer.lower().split():
        return _identified(written(asked), preposition, body, answer)
    if wh == "when" and answer.lower() == "never":
        return written(clause.words("never"))
    if not (filler := filler_for(wh, asked, answer, clause)):
        return None
    if not clause.subject:
        return f"{filler} {written([_agreeing(body[0], filler, parser), *body[1:]])}"
    if preposition:
        filler = answer if wh in _ADVERBS else filler
        return _inserted(body, end_of_clause(body), f"{preposition} {filler}")
    if wh != "why" and (gap := stranded(body)) is not None:
        filler = (answer if wh in _ADVERBS else filler).removeprefix(f"{body[gap].form} ")
        return None if LINKED.match(filler) else _inserted(body, gap + 1, filler)
    if body[0].form == "there" and _counts(asked) and clause.auxiliary in BE:
        return _inserted(body, 2, filler)
    # "takes five days to arrive" and "must be 21 to drive" have the measure where an object goes.
    is_extent = wh == "how" and bool(asked) and re.search(r"\btakes?\b|\bbe to ", written(rest))
    if wh in _ADVERBS or (wh == "how" and not _counts(asked) and not is_extent):
        return _inserted(body, len(body) if wh == "why" else end_of_clause(body), filler)
    if not any(word.tag.startswith("VB") for word in clause.predicate):
        is_negated = written(clause.predicate[:1]) == "not"
        return _inserted(body, len(clause.subject) + 1 + is_negated, filler)
    is_deed = any(word.form in ("do", "doing", "done") for word in clause.predicate)
    gap = None if is_deed else object_gap(body, len(clause.subject))
    return _inserted(body, gap, filler) if gap else None


def _agreeing(verb: Word, subject: str, parser: Parser) -> Word:
    """A question about the subject has a singular verb, however many the answer names."""
    root = parser.parse(subject)
    if not root or not is_plural(root) or root.tag == "NNPS":  # "General Motors" is one
        return verb
    if verb.form in ("is", "was"):
        return Word("are" if verb.form == "is" else "were")
    alone = parser.parse(f"She {verb.text} it") if verb.tag == "VBZ" else None
    return Word(alone.lemma) if alone and alone.tag == "VBZ" else verb


def _clause(
    wh: str, asked: list[Word], rest: list[Word], preposition: str, parser: Parser
) -> Clause | None:
    """What follows the wh-phrase. It has no subject where that is what is asked for."""
    is_nominal = not preposition and wh not in _ADVERBS and (wh != "how" or _counts(asked))
    if is_nominal and _lacks_subject(rest):
        return Clause([], "", rest)
    clause = uninverted(rest, parser, complete=wh == "why" or bool(preposition))
    if clause and is_nominal and not asked and clause.auxiliary in BE and clause.predicate:
        # "Who was the man arrested in Paris?" is no passive, as nothing in it lacks an object.
        head = clause.predicate[0]
        takes_name = head.form in ("called", "named", "not") or head.tag == "VBG"
        if not takes_name and stranded(clause.predicate) is None:
            return Clause(rest[1:], clause.auxiliary, [])
    return clause


def _end_of_wh_phrase(words: list[Word]) -> int | None:
    verbs = [at for at, word in enumerate(words) if word.tag in ("VBD", "VBZ", "VBP", "MD")]
    first = min(
        [at for at, word in enumerate(words) if word.form in AUXILIARIES] + verbs, default=0
    )
    if words[0].form in ("who", "whom", "when", "where", "why"):
        return 1 if first == 1 or (words[0].form == "who" and words[1].form != "else") else None
    is_relative = any(word.form in ("that", *WH) for word in words[1:first])
    return None if is_relative else first


def _lacks_subject(words: list[Word]) -> bool:
    if words[0].form not in AUXILIARIES or len(words) == 1:
        return True
    following, *others = [word for word in words[1:] if word.tag != "RB"] or words[-1:]
    if words[0].form in ("has", "have", "had"):  # "Who has the key?", "What has Ann lost?"
        return following.tag == "VBN" or not any(word.tag in ("VBN", "VBD") for word in others)
    if following.tag.startswith("JJ"):  # "Who is liable?", "What is dark matter?"
        return not others or not others[0].tag.startswith(("NN", "JJ"))
    return following.tag.startswith(("VB", "IN"))


def _counts(asked: list[Word]) -> bool:
    return bool(asked) and asked[0].form in ("many", "much")


def _identified(kind: str, preposition: str, body: list[Word], answer: str) -> str | None:
    """ "The city that won is Paris": putting "Paris" for "which city" would lose the city."""
    if NEGATIVE.match(answer) or LINKED.match(answer):
        return None
    if kind == "year" and re.fullmatch(r"\d+", answer) and body[0].tag[:2] not in ("VB", "MD"):
        link = "" if stranded(body) else f"{preposition or 'in'} "
        return _inserted(body, end_of_clause(body), f"{link}the year {answer}")
    head = re.split(r" of ", kind)[0]
    plural = head.endswith("s") and not head.endswith(("ss", "us", "is"))
    kind = f"one {kind}" if kind.startswith("of ") else kind
    described = f"the {kind} {f'{preposition} which' if preposition else 'that'} {written(body)}"
    be = "are" if plural else "is"
    return f"{answer} {be} {described}" if body[-1].form in BE else f"{described} {be} {answer}"


def _inserted(body: list[Word], at: int, text: str) -> str:
    return written([*body[:at], Word(text), *body[at:]])
