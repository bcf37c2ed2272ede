"""A rule is written once, and also holds in the passive, in an infinitive and after "is"."""

from collections.abc import Iterator

from entails.knowledge.rules import Pattern, is_variable

_COPULAS = ("is", "are", "was", "were", "be")
_PREPOSITIONS = ("of", "to", "for", "with", "on", "in", "at", "from", "after", "into", "about")

Shape = tuple[Pattern, Pattern]


def shapes(source: Pattern, target: Pattern) -> Iterator[Shape]:
    """The two sides as they are written, and then the other shapes that they can take."""
    if any(map(is_variable, source)):
        yield from _of_clauses(source, target)
        return
    yield source, target
    # The parser makes "is" the head of "is dormant", but the helper of "is suspended".
    yield ("is", *source), ("is", *target)
    if source[-1] in _PREPOSITIONS or target[-1] in _PREPOSITIONS:  # "sign off on" ≡ "approve"
        yield (*source, "Y"), (*target, "Y")


def _of_clauses(source: Pattern, target: Pattern) -> Iterator[Shape]:
    for one in _voices(source):
        for other in _voices(target):
            yield one, other
            if one[0] == other[0] and is_variable(one[0]):  # "wants to buy Y" has no subject
                yield one[1:], other[1:]
    one, other = _passive(source), _passive(target)
    if one and other and source[0] == target[0]:  # with no agent
        yield one, other


def _voices(pattern: Pattern) -> list[Pattern]:
    passive = _passive(pattern)
    return [pattern, (*passive, "by", pattern[0])] if passive else [pattern]


def _passive(pattern: Pattern) -> Pattern:
    """ "X sells Y to Z" gives "Y is sells to Z", which will do, as words match in any form."""
    places = [at for at, item in enumerate(pattern) if is_variable(item)]
    if len(places) < 2 or places[0] or pattern[1] in _COPULAS:
        return ()
    at = places[1]
    return (pattern[at], "is", *pattern[1:at], *pattern[at + 1 :])
