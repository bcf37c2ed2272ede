"""A question and its short answer, as the proposition that they assert together."""

import re

from entails.analysis.dates import MONTHS, WEEKDAYS
from entails.analysis.inversion import AUXILIARIES, BE, Clause, Word, tagged, uninverted, written
from entails.analysis.parser import Parser, cleaned
from entails.analysis.sentences import sentence_spans

_WH = ("who", "whom", "whose", "what", "which", "when", "where", "why", "how")
_AUX = "|".join(AUXILIARIES)
_POLAR = re.compile(r"(?:(yes|yeah|yep)|no|nope)(?:$|\s*[,.;:!—–]\s*|\s+-\s+)(.*)", re.I)
_ECHO = re.compile(rf"(?:i|you|he|she|it|we|they|there) (?:{_AUX})( not)?", re.I)
_CLEFT = re.compile(r"(?:it|that|they|the answer) (?:is|was|are|were) (?!\w+(?:ed|ing)\b)", re.I)
_REQUEST = re.compile(
    r"(?:please )?(?:name|list|give(?: me)?|identify|state|tell me) (?=the )", re.I
)
_NEGATIVE = re.compile(r"(?:not?|none|nobody|nothing|nowhere|never|neither)\b", re.I)
_EVASIVE = re.compile(r"(?:unknown|unclear|maybe|perhaps|probably|possibly|n/a|not|none)\b", re.I)
_LINKED = re.compile(
    r"(?:(?:just|only|shortly|right) )?(?:in|on|at|by|to|from|for|since|until|before|after|during"
    r"|between|within|with|through|via|near|inside|outside|under|behind|when|while|once|because"
    r"|due|so|as)\s",
    re.I,
)
_CONTRACTIONS = (
    (r"\bcan(?:'t|not)\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"\b(who|what|when|where|why|how|it|that)'s(?= been| got)", r"\1 has"),
    (r"\b(who|what|when|where|why|how|it|that)'s|\b(what|where)s\b", r"\1\2 is"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
)
_SUBORDINATORS = ("if", "when", "because", "unless", "while", "although")
_QUANTIFIED = re.compile(
    r"\b(?:all|every\w*|each|both|some\w*|many|most|always|must|might)\b", re.I
)
_OBJECT_CONTROL = ("ask", "tell", "order", "persuade", "invite", "allow", "urge", "hire", "appoint")


def is_short_answer(answer: str, parser: Parser) -> bool:
    """True for a phrase, or a bare yes or no, that means nothing without its question.

    False for a full sentence or an imperative.
    """
    text = _expanded(_plain(answer))
    if polar := _POLAR.fullmatch(text):
        return not polar[2] or is_short_answer(polar[2].removeprefix("yes"), parser)
    if _ECHO.fullmatch(text) or (_CLEFT.match(text) and len(text.split()) <= 6):
        return True
    root = parser.parse(text)
    if not root or len(list(sentence_spans(text, 0, len(text)))) > 1:
        return False
    if root.nodes[0].form in ("because", "to", *_SUBORDINATORS) and "," not in text:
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


def _converted(question: str, answer: str, parser: Parser) -> str | None:
    question = _REQUEST.sub("What is ", _expanded(question), count=1)
    opening = re.match(rf"(.+?, )(?=(?:\w+ )?(?:{'|'.join(_WH)})\b|(?:{_AUX}) )", question, re.I)
    is_preface = opening and question.split()[0].lower() not in (*_WH[:5], *AUXILIARIES)
    preface = opening[1] if opening and is_preface else ""
    words = tagged(question[len(preface) :], parser)
    if len(words) < 2:
        return None
    if words[0].form in AUXILIARIES:
        text = _yes_or_no(words, answer, parser)
    elif _POLAR.fullmatch(answer) or _EVASIVE.match(answer):
        return None
    elif is_short_answer(answer, parser) or words[0].form == "why":
        cleft = _CLEFT.match(_expanded(answer)) if words[0].form != "why" else None
        answer = _expanded(answer)[cleft.end() :] if cleft else answer
        text = _open(words, _lowered(answer, parser), parser)
    else:
        return None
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
    agrees, remark = bool(polar[1]), polar[2]
    if echo := _ECHO.fullmatch(remark):
        if agrees == bool(echo[1]):
            return None
        remark = ""
    text = written(clause.words())
    if any(word.form in ("not", "never") for word in clause.predicate):
        return None  # "Is it not free?": either word can mean either thing
    if agrees:
        text = re.sub(r"\bany(?=(?:one|body|thing)?\b)", "some", text) if _has_any(clause) else text
    elif _has_any(clause) or _QUANTIFIED.search(text) or clause.subject[0].form in ("a", "an"):
        text = f"it is not true that {text}"  # "not" would fall inside the quantifier
    else:
        text = written(clause.words("not"))
    if not remark:
        return text
    if not is_short_answer(remark, parser) or remark.lower().startswith("but "):
        return f"{text}{',' if remark.lower().startswith('but ') else ';'} {remark}"
    return f"{text}, {_lowered(remark, parser)}" if agrees else None


def _has_any(clause: Clause) -> bool:
    return clause.subject[0].form.startswith("any")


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
    places = [at for at, word in enumerate(words) if word.form in _WH]
    if not places or re.search(rf"\b(?:and|or) (?:{'|'.join(_WH)})\b", written(words)):
        return None
    if places[0] > 1 or (places[0] and words[0].tag not in ("IN", "TO")):
        in_place = places[0] == len(words) - 1 and words[-1].form in ("what", "who", "whom")
        return f"{written(words[:-1])} {answer}" if in_place else None
    preposition, words = words[0].form * places[0], words[places[0] :]
    end = _end_of_wh_phrase(words)
    if not end:
        return None
    wh, asked, rest = words[0].form, words[1:end], words[end:]
    if len(rest) > 2 and rest[1].form == "not" and rest[2].tag[:2] not in ("VB", "JJ", "IN", "RB"):
        clause = uninverted([rest[0], *rest[2:]], parser, complete=wh == "why")
        clause = clause and Clause(clause.subject, clause.auxiliary, [rest[1], *clause.predicate])
    elif not preposition and _asks_for_subject(wh, asked, rest):
        clause = Clause([], "", rest)
    else:
        clause = uninverted(rest, parser, complete=wh == "why" or bool(preposition))
    if not clause:
        return None
    body = clause.words() if clause.subject else rest
    if preposition and _LINKED.match(answer):
        preposition, answer = answer.split(" ", 1)
    if wh in ("what", "which") and asked and asked[-1].form not in answer.lower().split():
        return _identified(written(asked), preposition, body, answer)
    if wh == "when" and answer.lower() == "never":
        return written(clause.words("never"))
    filler = _filler(wh, asked, answer, clause)
    if not filler:
        return None
    if not clause.subject:
        return f"{filler} {written(body)}"
    if preposition:
        return _inserted(body, _end_of_clause(body), f"{preposition} {filler}")
    if (stranded := _stranded(body)) is not None:
        own = _LINKED.match(answer)
        if own and own[0].strip() != body[stranded].form and wh not in ("when", "where"):
            return None
        del body[stranded : stranded + bool(own)]
        return _inserted(body, stranded + (not own), answer if wh in ("when", "where") else filler)
    if not clause.predicate and _NEGATIVE.match(filler) and wh in ("who", "what"):
        return f"{filler} {clause.auxiliary} {written(clause.subject)}"
    if body[0].form == "there" and wh == "how" and clause.auxiliary in BE:
        return _inserted(body, 2, filler)
    is_amount = wh == "how" and asked and asked[0].form in ("many", "much")
    if wh in ("when", "where", "why", "how") and not is_amount:
        return _inserted(body, len(body) if wh == "why" else _end_of_clause(body), filler)
    gap = _object_gap(body, parser) if clause.predicate else len(body)
    return _inserted(body, gap, filler) if gap else None


def _end_of_wh_phrase(words: list[Word]) -> int | None:
    verbs = [at for at, word in enumerate(words) if word.tag in ("VBD", "VBZ", "VBP", "MD")]
    first = min(
        [at for at, word in enumerate(words) if word.form in AUXILIARIES] + verbs, default=0
    )
    if words[0].form in ("who", "whom", "when", "where", "why"):
        return 1 if first == 1 or (words[0].form == "who" and words[1].form != "else") else None
    is_relative = any(word.form in ("that", *_WH) for word in words[1:first])
    return None if is_relative else first


def _asks_for_subject(wh: str, asked: list[Word], rest: list[Word]) -> bool:
    if wh in ("when", "where", "why") or (wh == "how" and not _counts(asked)):
        return False
    if rest[0].form not in AUXILIARIES or len(rest) == 1:
        return True
    following = next((word for word in rest[1:] if word.tag != "RB"), rest[-1])
    if rest[0].form in ("has", "have", "had"):
        return not any(word.tag in ("VBN", "VBD") for word in rest[2:]) or following.tag == "VBN"
    if following.tag.startswith("JJ"):
        return not any(word.tag.startswith("NN") for word in rest[2:4] if rest[2].tag != "IN")
    return following.tag.startswith(("VB", "IN"))


def _counts(asked: list[Word]) -> bool:
    return bool(asked) and asked[0].form in ("many", "much")


def _identified(kind: str, preposition: str, body: list[Word], answer: str) -> str | None:
    """ "The city that won is Paris": putting "Paris" for "which city" would lose the city."""
    if _NEGATIVE.match(answer) or _LINKED.match(answer):
        return None
    if kind == "year" and re.fullmatch(r"\d+", answer) and body[0].tag[:2] not in ("VB", "MD"):
        link = "" if _stranded(body) else f"{preposition or 'in'} "
        return _inserted(body, _end_of_clause(body), f"{link}the year {answer}")
    head = re.split(r" of ", kind)[0]
    plural = head.endswith("s") and not head.endswith(("ss", "us", "is"))
    kind = f"one {kind}" if kind.startswith("of ") else kind
    described = f"the {kind} {f'{preposition} which' if preposition else 'that'} {written(body)}"
    be = "are" if plural else "is"
    return f"{answer} {be} {described}" if body[-1].form in BE else f"{described} {be} {answer}"


def _filler(wh: str, asked: list[Word], answer: str, clause: Clause) -> str | None:
    """The answer as a phrase that can stand for the wh-phrase."""
    noun = written(asked[1:] if wh == "how" else asked)
    if noun and noun.lower() in answer.lower():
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
        return f"{_time_preposition(answer.lower())} {answer}".strip()
    if wh == "where":
        is_adverb = re.fullmatch(r"\w*(?:here|stairs|doors|side)|abroad|online|home", answer, re.I)
        return answer if is_adverb else f"in {answer}"
    if wh == "why":
        return f"because {answer}"
    if answer.endswith("ly") or not clause.predicate:
        return answer
    return f"by {answer}" if answer.split()[0].endswith("ing") else None


def _measure(scale: str, noun: str, answer: str, clause: Clause) -> str | None:
    if scale in ("many", "much"):
        is_number = re.search(r"\d$", answer) or not answer.endswith("s")
        if not noun:
            return answer
        if scale == "much" and not noun.startswith("of "):
            return f"{answer} of {noun}"
        return f"{answer} {noun}" if is_number else None
    if noun:
        return None
    if scale in ("often", "soon", "far") or scale in answer.lower().split():
        return answer
    if scale == "long" and clause.predicate:
        is_object = clause.predicate[0].form in ("last", "take") or _LINKED.match(answer)
        return answer if is_object else f"for {answer}"
    if scale == "old" and answer[-1].isdigit():
        return f"{answer} years old"
    is_extent = scale in ("old", "long", "tall", "high", "wide", "deep", "thick")
    return f"{answer} {scale}" if is_extent else None


def _time_preposition(time: str) -> str:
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


def _stranded(body: list[Word]) -> int | None:
    """The place of a preposition that has lost its object to the front of the question."""
    for at, word in enumerate(body[: _end_of_clause(body)]):
        following = body[at + 1 : _end_of_clause(body)]
        is_bare = not following or (following[0].tag == "IN" and following[0].form != "of")
        if word.tag in ("IN", "TO") and is_bare:
            return at
    return None


def _end_of_clause(body: list[Word]) -> int:
    return next((at for at, w in enumerate(body) if at and w.form in _SUBORDINATORS), len(body))


def _object_gap(body: list[Word], parser: Parser) -> int | None:
    """The place of the missing object, or of the missing subject of an embedded clause."""
    verbs = [at for at, word in enumerate(body) if word.tag.startswith(("VB", "MD"))]
    verbs = [at for at in verbs if at < _end_of_clause(body)]
    if not verbs:
        return None
    for at in verbs[1:]:
        if at - 1 in verbs and body[at].form in AUXILIARIES and body[at - 1].tag != "MD":
            return at
    for at in reversed(verbs):
        at += at + 1 < len(body) and body[at + 1].tag == "RP"
        if at + 1 == len(body) or body[at + 1].tag in ("IN", "TO", "RB", "WRB"):
            return at + 1
    return None


def _inserted(body: list[Word], at: int, text: str) -> str:
    return written([*body[:at], Word(text), *body[at:]])
