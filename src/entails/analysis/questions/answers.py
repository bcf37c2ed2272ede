"""A question and its short answer, as the proposition that they assert together."""

import re

from entails.analysis.figures.dates import MONTHS, WEEKDAYS
from entails.analysis.figures.numbers import read_number
from entails.analysis.parsing.parser import Parser, cleaned
from entails.analysis.questions.inversion import (
    AUXILIARIES,
    BE,
    SUBORDINATORS,
    Clause,
    Word,
    end_of_clause,
    object_gap,
    stranded,
    tagged,
    uninverted,
    written,
)
from entails.analysis.sentences import sentence_spans
from entails.analysis.verbs import is_plural

_WH = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")
_ADVERBS = ("when", "where", "why")
_AUX = "|".join(AUXILIARIES)
_PRO_CLAUSE = rf"(?:i|you|he|she|it|we|they|there) (?:{_AUX})( not)?"
_ECHO = re.compile(_PRO_CLAUSE, re.I)
_POLAR = re.compile(
    r"(?:(?P<yes>yes|yeah|yep)|no|nope)"
    rf"(?:$| ?[,.;:!—–] ?| - | (?={_PRO_CLAUSE}$))(?P<remark>.*)",
    re.I,
)
_CLEFT = re.compile(r"(?:it|that|they|the answer) (?:is|was|are|were) (.+)", re.I)
_REQUEST = re.compile(
    r"(?:please )?(?:name|list|give(?: me)?|identify|state|tell me) (?=the )", re.I
)
_NEGATIVE = re.compile(r"(?:not?|none|nobody|nothing|nowhere|never|neither)\b", re.I)
_EVASIVE = re.compile(r"(?:unknown|unclear|maybe|perhaps|probably|possibly|n/a|not|i)\b", re.I)
_LINKED = re.compile(
    r"(?:(?:just|only|shortly|right) )?(?:in|on|at|by|to|from|for|since|until|before|after|during"
    r"|between|within|with|through|via|near|inside|outside|under|behind|when|while|once|because"
    r"|due|so|as|off|along|across|above|below|beside|beneath|throughout|into|upon)\s",
    re.I,
)
_DESTINATION = re.compile(r"go|move|travel|fly|flee|relocate|send|sent|moved|shipped")
_CONTRACTIONS = (
    (r"\bcan(?:'t|not)\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"\b(who|what|when|where|why|how|it|that)'s(?= been| got)", r"\1 has"),
    (r"\b(who|what|when|where|why|how|it|that)'s|\b(what|where)s\b", r"\1\2 is"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
)
_QUANTIFIED = re.compile(
    r"\b(?:all|every\w*|each|both|some\w*|many|most|always|must|might)\b", re.I
)


def is_short_answer(answer: str, parser: Parser) -> bool:
    """True for a phrase, or a bare yes or no, that means nothing without its question.

    False for a full sentence or an imperative.
    """
    text = _expanded(_plain(answer))
    polar = _POLAR.fullmatch(text)
    text = polar["remark"] if polar else _focus(text, parser)
    if (polar and not text) or _ECHO.fullmatch(text):
        return True
    root = parser.parse(text)
    if not root or len(list(sentence_spans(text, 0, len(text)))) > 1:
        return False
    if root.nodes[0].form in ("to", *SUBORDINATORS) and "," not in text:
        return True
    if root.subject or root.child("expl"):
        return not (root.is_verb or root.tag == "MD")
    return not (root.tag == "VB" and root.children)


def statement(question: str, answer: str, parser: Parser) -> str:
    """The proposition that a short answer asserts. Context before the question is kept."""
    question, answer = " ".join(cleaned(question)[0].split()), _plain(answer)
    spans = list(sentence_spans(question, 0, len(question)))
    start = spans[-1][0] if spans else 0
    context, asked = question[:start], question[start:].rstrip("?!. ")
    text = _converted(asked, answer, parser) if answer and "?" not in context else None
    if not text:
        return f"The answer to the question “{question}” is {answer.removesuffix('.')}."
    text = re.sub(r"\bcan not\b", "cannot", text).rstrip(",").removesuffix(".")
    first = text[0].upper() if text.split()[0].islower() else text[0]  # "iPhones" stays
    return f"{context}{first}{text[1:]}."


def _plain(answer: str) -> str:
    text = " ".join(cleaned(answer)[0].split())
    return text if re.search(r"\.\w\.$", text) else text.rstrip(".! ")


def _expanded(text: str) -> str:
    for short, full in _CONTRACTIONS:
        text = re.sub(short, full, text, flags=re.I)
    return text


def _focus(answer: str, parser: Parser) -> str:
    """What is left of "It was Ann Lee" without the words that only point at the question."""
    cleft = _CLEFT.fullmatch(_expanded(answer))
    root = cleft and parser.parse(cleft[1])
    if not cleft or not root or any(node.is_verb for node in root.nodes):
        return answer
    return cleft[1] if root.is_noun or root.tag in ("CD", "IN") else answer


def _converted(question: str, answer: str, parser: Parser) -> str | None:
    question = _expanded(question)
    if request := _REQUEST.match(question):
        wanted = parser.parse(question[request.end() :])
        be = "are" if wanted and is_plural(wanted) else "is"
        question = f"What {be} {question[request.end() :]}"
    opening = re.match(rf"(.+?, )(?=(?:\w+ )?(?:{'|'.join(_WH)})\b|(?:{_AUX}) )", question, re.I)
    is_preface = opening and question.split()[0].lower() not in (*_WH[:5], *AUXILIARIES)
    preface = opening[1] if opening and is_preface else ""
    words = tagged(question[len(preface) :], parser)
    if len(words) < 2:
        return None
    if words[0].form in AUXILIARIES:
        text = _yes_or_no(words, answer, parser)
    else:
        is_reason = words[0].form == "why"  # a reason may be a whole clause
        focus = answer if is_reason else _focus(answer, parser)
        if _POLAR.fullmatch(focus) or _EVASIVE.match(focus) or _ECHO.fullmatch(_expanded(focus)):
            return None
        is_short = is_short_answer(answer, parser)
        if is_reason and not _LINKED.match(focus):
            focus = f"because {'of ' * is_short}{_lowered(focus, parser)}"
        text = _open(words, _lowered(focus, parser), parser) if is_short or is_reason else None
    return text and preface + text


def _lowered(answer: str, parser: Parser) -> str:
    """Without the capital that it has only for opening the reply."""
    root = parser.parse(answer)
    first = answer.split()[0]
    if not root or root.nodes[0].is_name or not first.istitle() or first == "I":
        return answer
    is_name = root.nodes[0].word[0].isupper() and root.nodes[0].tag != "CD"
    return answer if is_name else answer[0].lower() + answer[1:]


def _yes_or_no(words: list[Word], answer: str, parser: Parser) -> str | None:
    if words[1].form == "not":  # "Isn't it free?" is answered as "Is it free?" is
        words = [words[0], *words[2:]]
    clause = uninverted(words, parser)
    polar = _POLAR.fullmatch(_expanded(answer))
    if not clause:
        return None
    if not polar:
        return _alternative(clause, answer, parser)
    agrees, remark = bool(polar["yes"]), polar["remark"]
    if echo := _ECHO.fullmatch(remark):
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
    return f"{text}, {_lowered(remark, parser)}" if agrees else None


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


def _open(words: list[Word], answer: str, parser: Parser) -> str | None:
    """A question with a wh-phrase."""
    at = next((at for at, word in enumerate(words) if word.form in _WH), None)
    # Two questions in one, or a list of options, leave more than one place for the answer.
    if at is None or re.search(rf"\b(?:and|or) (?:{'|'.join(_WH)})\b|[,:] .* or ", written(words)):
        return None
    if at > 1 or (at and words[0].tag not in ("IN", "TO")):
        in_place = at == len(words) - 1 and words[-1].form in ("what", "who", "whom")
        return f"{written(words[:-1])} {answer}" if in_place and not _LINKED.match(answer) else None
    preposition, words = words[0].form * at, words[at:]
    if not (end := _end_of_wh_phrase(words)):
        return None
    wh, asked, rest = words[0].form, words[1:end], words[end:]
    if preposition and answer.startswith(f"{preposition} "):
        answer = answer.removeprefix(f"{preposition} ")
    clause = _clause(wh, asked, rest, preposition, parser)
    if not clause or (preposition and _LINKED.match(answer)):
        return None
    body = clause.words() if clause.subject else rest
    if wh in ("what", "which") and asked and asked[-1].form not in answer.lower().split():
        return _identified(written(asked), preposition, body, answer)
    if wh == "when" and answer.lower() == "never":
        return written(clause.words("never"))
    if not (filler := _filler(wh, asked, answer, clause)):
        return None
    if not clause.subject:
        return f"{filler} {written([_agreeing(body[0], filler, parser), *body[1:]])}"
    if preposition:
        filler = answer if wh in _ADVERBS else filler
        return _inserted(body, end_of_clause(body), f"{preposition} {filler}")
    if wh != "why" and (gap := stranded(body)) is not None:
        filler = (answer if wh in _ADVERBS else filler).removeprefix(f"{body[gap].form} ")
        return None if _LINKED.match(filler) else _inserted(body, gap + 1, filler)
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
    is_relative = any(word.form in ("that", *_WH) for word in words[1:first])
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
    if _NEGATIVE.match(answer) or _LINKED.match(answer):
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


def _filler(wh: str, asked: list[Word], answer: str, clause: Clause) -> str | None:
    """The answer as a phrase that can stand for the wh-phrase."""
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
    if wh in ("who", "whom", "what", "which") or _LINKED.match(answer) or _NEGATIVE.match(answer):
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
        is_object = clause.predicate[0].form in ("last", "take") or _LINKED.match(answer)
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


def _inserted(body: list[Word], at: int, text: str) -> str:
    return written([*body[:at], Word(text), *body[at:]])
