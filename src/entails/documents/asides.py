"""What an answer says besides its claims: courtesies, refusals, and talk about the sources.

A sentence is set aside only if the whole of it is such talk. In doubt, it is a claim.
"""

import re

_KIND = "(?:passage|source|document|article|text|context|excerpt|snippet|information|material)s?"
_GIVEN = "(?:given|provided|above|retrieved|available|attached|supplied|news)"
_WHICH = f"(?:{_GIVEN}|first|second|third|fourth|fifth|last)"
_SOURCES = (
    rf"\b(?:(?:the|these|this|both|your) (?:{_WHICH} )*{_KIND}(?: \d+)?|{_GIVEN} {_KIND}"
    rf"|{_KIND} \d+(?:(?:,|,? and) (?:{_KIND} )?\d+)*)"
    r"(?: (?:you )?(?:provided|given|above|supplied|shared))?"
)
_FROM = (
    rf"(?:according to|based (?:solely |only )?on|as (?:\w+ed|shown) in|as per) {_SOURCES}"
    r"(?=\s*(?:[,.:;)!]|$))"
)
_SAYS = (
    "(?:also |further )?(?:state|say|mention|note|explain|indicate|suggest|report|add|show|"
    "highlight|emphasi[sz]e|confirm|conclude)s? (?:that|how)"
)
_IS_ABOUT = "(?:also )?(?:discuss(?:es)?|describes?|highlights?|mentions?|focus(?:es)? on)"
# These say where a claim comes from, or tie it to the one before, and add nothing to it.
_OPENING = re.compile(
    rf"(?:(?:{_FROM}|(?:in|from) {_SOURCES}),|{_SOURCES} (?:{_SAYS}|{_IS_ABOUT}(?! no))"
    r"|(?:sure|certainly|of course|okay|note|answer|summary|step \d+|additionally|moreover|"
    r"furthermore|however|overall|therefore|finally|meanwhile|in (?:summary|conclusion|short|"
    r"addition)|to summari[sz]e)[,:!]|(?:please )?note that|"
    r"it(?: is|['’]s) (?:important to note|worth noting) that)\s+",
    re.IGNORECASE,
)
_INSIDE = re.compile(
    rf",? ?\( ?(?:{_FROM}|(?:see )?{_SOURCES})\)|,? {_FROM},?|(?<=:) {_SOURCES} {_SAYS}",
    re.IGNORECASE,
)
# The rest of the sentence, so long as it has no second clause.
_NO_MORE = r"(?:(?!\b(?:but|however|although|though|because|since|that|so)\b)[^;:,—])*"
_SORRY = r"(?:(?:i(?: am|['’]m) (?:sorry|afraid)|sorry|i apologi[sz]e|unfortunately),? (?:but )?)?"
_REPLY = (
    "(?:answer|provide|find|determine|help|assist|say|tell|give|confirm|verify|locate|share|do)"
)
_MORE_HELP = (
    r"(?: (?:if|you|you['’]d|there['’]s|there|is|i|me|can|have|need|want|would|like|to|with|on|any|"
    r"anything|else|more|other|further|additional|questions?|help|assistance|information|details?|"
    r"clarification|know|explain|elaborate|this|that|helps|or))*"
)
_PATTERNS = {
    "greeting": r"(?:(?:hi|hello|hey|dear)(?: \w+)?|good (?:morning|afternoon|evening)"
    r"|sure(?: thing)?|ok(?:ay)?|(?:that['’]?s a |what a )?(?:great|good) question"
    r"|(?:many )?thank(?:s| you)(?: (?:very|so) much)?(?: for (?:asking|reaching out|your \w+))?"
    r"|you(?: are|['’]re) welcome|(?:i )?hope (?:this|that|it)(?: \w+)? helps(?: you)?|enjoy"
    r"|good luck|have a \w+ day|(?:best|kind) regards|certainly|of course|absolutely"
    r"|(?:i(?: am|['’]m|['’]d be| would be) )?(?:happy|glad) to help(?: you)?(?: with that)?"
    r"|i can help(?: you)? with that)(?:[,!] (?:thanks|thank you|there))?",
    "courtesy": r"i(?: am|['’]m) (?:so |very |really )?sorry (?:to hear|about) (?:that|this)"
    r"|(?:i apologi[sz]e|(?:i am |i['’]m )?sorry) for (?:the|any) (?:\w+ )?(?:inconvenience|"
    r"confusion|trouble|delay|wait)(?: this (?:may|might) (?:have )?caused?)?"
    r"|i understand(?: how \w+ (?:that|this) (?:must be|is|can be)"
    r"| your (?:concern|frustration))?|(?:(?:i am|i['’]m) an ai(?: \w+)?,? and )?this is not "
    r"(?:\w+ or )?\w+ advice",
    "offer": r"(?:if you (?:have|need|would like|want) [a-z ]+, )?(?:please )?(?:let me know"
    rf"|(?:feel free|do not hesitate|don['’]t hesitate) to (?:ask|reach out|let me know))"
    rf"{_MORE_HELP}",
    "refusal": rf"{_SORRY}(?:(?:(?:i(?: am|['’]m| was)? )?(?:unable|not able) to|i (?:cannot|"
    rf"can['’]t|could not|couldn['’]t)) {_REPLY}(?: (?:you )?(?:with )?that)?"
    r"|i (?:do not|don['’]t) (?:know|have (?:enough|any|that|the|this) information)"
    r"|i(?: am|['’]m) not sure|there is(?: not enough|n['’]t enough| no| insufficient) information"
    rf"|{_SOURCES} (?:do|does)(?: not|n['’]t) (?:\w+ly )?(?:say|mention|state|specify|provide|"
    rf"contain|give|answer|address))\b{_NO_MORE}|sorry|i apologi[sz]e|i(?: am|['’]m) sorry",
    "introduction": r"(?:here|below)(?: is| are|['’]s) (?:an? |the |my |some )?(?:\w+ )?"
    r"(?:summary|answers?|overview|response|steps|points|details|what i found)"
    rf"(?: (?:of|to|from) (?:{_SOURCES}|(?:your|the) question(?: [\"“][^\"”]*[\"”])?))?"
    rf"(?: (?:with)?in \w+ words(?: or \w+)?)?|{_FROM}|{_SOURCES}|sources?|references?",
}
_ASIDES = {reason: re.compile(pattern, re.IGNORECASE) for reason, pattern in _PATTERNS.items()}
_ANNOUNCES = re.compile(
    r"^(?:here|below)(?: is| are|['’]s) |\b(?:these|following) (?:\w+ )?(?:steps|instructions)\W*$",
    re.IGNORECASE,
)
_ABSENCE = re.compile(rf"{_SOURCES} (?:do|does)(?: not|n['’]t) (?:\w+ly )?\w+ (.+)", re.IGNORECASE)
_TO_THE_READER = re.compile(r"\b(?:you|your|anything)\b", re.IGNORECASE)
_RHETORICAL = re.compile(
    r"\b(?:know|knew|aware|reali[sz]e|believe|heard|that)\b|n['’]t\b|[\d,]", re.I
)


def without_framing(sentence: str) -> str:
    """ "According to the passage, Acme grew." claims no more than "Acme grew."."""
    start = 0
    while opening := _OPENING.match(sentence, start):
        start = opening.end()
    rest = _INSIDE.sub("", sentence[start:])
    return rest[:1].upper() + rest[1:] if start else rest


def aside(sentence: str) -> str | None:
    """The kind of talk that a sentence is, or None if it may claim something."""
    for wording in (sentence, without_framing(sentence)):
        words = " ".join(wording.split()).strip(".!:*_ ")
        if not any(character.isalnum() for character in words):
            return "no words"
        for reason, pattern in _ASIDES.items():
            if pattern.fullmatch(words):
                return reason
    # "Did you know that ...?" does make a claim.
    if words.endswith("?") and _TO_THE_READER.search(words):
        return None if _RHETORICAL.search(words.replace("like to know", "")) else "question"
    return None


def said_to_be_missing(sentence: str) -> str:
    """What "The documents do not mention a warranty" says that they lack."""
    found = _ABSENCE.search(sentence)
    return found[1] if found else ""


def only_announces(lead_in: str) -> bool:
    """ "To reset it, follow these steps:" says nothing until the steps come."""
    words = without_framing(lead_in)
    return bool(_ANNOUNCES.search(words)) and not re.search(r"\d", words)
