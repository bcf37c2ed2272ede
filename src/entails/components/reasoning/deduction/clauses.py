"""Clauses as formulas. What is not understood is kept as an opaque name, or stops the work."""

from dataclasses import replace

from entails.analysis.nouns import conjuncts, coordinator, is_ranked
from entails.analysis.polarity import is_frame, subordinator
from entails.analysis.tree import SUBJECTS, Node
from entails.analysis.verbs import VerbForm, form_of
from entails.components.reasoning.deduction.comparisons import Comparisons
from entails.components.reasoning.deduction.formulas import (
    Atom,
    Formula,
    Modifier,
    Predicate,
    Same,
    Term,
    Untranslatable,
    all_of,
    implies,
    joined,
    negated,
)
from entails.components.reasoning.deduction.noun_phrases import alone, is_plain_preposition
from entails.components.reasoning.deduction.reading import Place
from entails.knowledge import lexicon
from entails.knowledge.wordlists import ADVERBS, WORDS

EVER = Modifier("ever")
_CONDITIONS = ("if", "only if", "unless", "as long as", "provided", "whenever")
_ASKING = frozenset(
    ("ask", "check", "see", "know", "wonder", "decide", "doubt", "tell", "say", "test", "find")
) | {
    "determine",
    "learn",
    "verify",
    "confirm",
    "care",
    "mind",
    "matter",
    "sure",
    "clear",
    "unclear",
}
_LINKS = ("also", "too", "then", "however", "therefore", "thus", "moreover", "either")
_VERB_GROUP = (*SUBJECTS, "aux", "auxpass", "neg", "prt")
# "Cannot" denies "can", but "must not" does not deny "must".
_UNDER_NEGATION = ("", "present", "past", "will", "can", "could", "may")


class Translation(Comparisons):
    def clause(self, verb: Node, place: Place) -> Formula:
        if not (verb.is_verb or verb.child("auxpass")) or verb.child("parataxis", "dep", "intj"):
            raise Untranslatable
        if links := [child for child in verb.children if _is_link(verb, child)]:
            verb = verb.without(*links)
        if condition := next((c for c in verb.all("advcl") if _is_condition(c)), None):
            return self._conditional(verb, condition, place)
        verbs = conjuncts(verb)
        if len(verbs) > 1:
            _check_nothing_is_shared(verbs)
        if len(verbs) > 1 and all(each.child(*SUBJECTS, "expl") for each in verbs):
            inside = place if coordinator(verb) == "and" else place.below()
            if coordinator(verb) == "nor" or place.gap:
                raise Untranslatable
            return joined(coordinator(verb), [self.clause(alone(each), inside) for each in verbs])
        if verb.child("expl"):
            return self._existential(verb, place)
        return self._predication(_as_active(verb), place)

    def _conditional(self, verb: Node, condition: Node, place: Place) -> Formula:
        if not place.is_top or place.gap or form_of(verb).tense in ("would", "could", "might"):
            raise Untranslatable
        if verb is not self.reading.tree.root and verb.dep != "ROOT":
            self.reading.doubts.append("the condition is taken to govern only its own clause")
        if condition in verb.right and (verb.child("conj", "xcomp", "ccomp")):
            raise Untranslatable
        if condition in verb.right and any(
            n.lemma in _ASKING for n in verb.without(condition).nodes
        ):
            raise Untranslatable  # this "if" may be "whether"
        self.reading.is_conditional = True
        opener, inside = subordinator(condition), replace(place.below(), is_conditional=True)
        main = self.clause(verb.without(condition), inside)
        bare = condition.without(condition.left[0])
        stated = self.clause(bare, replace(inside, is_downward=opener != "only if"))
        if opener == "only if":
            return implies(main, stated)
        antecedent = negated(stated) if opener == "unless" else stated
        self.reading.givens.append(antecedent)
        return implies(antecedent, main)

    def _existential(self, verb: Node, place: Place) -> Formula:
        noun, time = verb.child("attr"), _time(form_of(verb))
        rest = verb.without(noun, verb.child("expl"), verb.child("neg")).children
        if not noun or verb.lemma != "be" or noun.child("conj"):
            raise Untranslatable
        if not rest and noun.right and noun.right[-1].lemma in ("in", "on", "at"):
            noun, rest = noun.without(noun.right[-1]), noun.right[-1:]
        if len(rest) > 1 or (rest and not is_plain_preposition(rest[0])):
            raise Untranslatable
        place = place.below(downward=bool(verb.child("neg")))
        inside, has_relative = self.scope_of(noun, place), bool(noun.child("relcl"))

        def is_there(term: Term) -> Formula:
            if rest:
                return self._state(rest[0], term, inside, time)
            return all_of() if has_relative else Atom(Predicate("exist", "v", time), (term,))

        formula = self.quantify(noun, place, is_there)
        return negated(formula) if verb.child("neg") else formula

    def _predication(self, verb: Node, place: Place) -> Formula:
        subject = verb.subject
        if not subject or not form_of(verb).tense or len(verb.all(*SUBJECTS)) > 1:
            raise Untranslatable
        if subject.form == "it" and lexicon.kind(verb.lemma, "v") == "verb.weather":
            return self._verb_phrases(verb, Term("the weather"), place)
        floated = next((c for c in verb.children if c.form in ("all", "each")), None)
        kind = self.kind(subject, place)
        if floated and not floated.children and kind in ("bare", "plural"):
            verb, kind = verb.without(floated), "every"
        elif group := self.compared_subject(verb, subject, place):
            return self._verb_phrases(verb, group, place)
        if kind != "term" or subject.child("conj"):
            self._check_scope(verb, subject, kind)
        inside = self.scope_of(subject, place)
        return self.quantify(subject, place, lambda x: self._verb_phrases(verb, x, inside), kind)

    def _check_scope(self, verb: Node, subject: Node, kind: str) -> None:
        """A quantified subject is given the widest scope, and is taken one member at a time."""
        before = verb.left[: verb.left.index(subject)] if subject in verb.left else verb.left
        if verb.child("advcl") or any(map(is_frame, verb.children)):
            raise Untranslatable
        if not all(is_plain_preposition(each) and not each.nodes[1].tag == "DT" for each in before):
            raise Untranslatable
        if kind == "every" and verb.child("neg"):
            self.reading.doubts.append("“all … not” is read as “none”")
        said = verb.without(subject).nodes
        is_group = coordinator(subject) == "and" or subject.tag in ("NNS", "NNPS")
        if is_group and verb.lemma in WORDS["collective"] and not verb.right:
            raise Untranslatable  # "all the students gathered"
        is_one = any(each.tag == "NN" for each in verb.all("attr"))  # "are a threat"
        shares = coordinator(subject) == "and" and (verb.child("dobj") or is_one)
        if is_group and (
            shares or any(n.lemma in WORDS["collective"] or n.tag == "CD" for n in said)
        ):
            self.reading.doubts.append("what is said of the group is taken to hold of each member")

    def _verb_phrases(self, verb: Node, subject: Term, place: Place) -> Formula:
        if not verb.child("conj"):
            return self._verb_phrase(verb, subject, place)
        word, form = coordinator(verb), form_of(verb)
        first, *others = map(alone, conjuncts(verb))
        if word == "nor" or any(each.child(*SUBJECTS, "expl") for each in others):
            raise Untranslatable
        if form.negation and not (word == "and" and all(each.child("aux") for each in others)):
            raise Untranslatable
        if word == "or" and form.has_modal and form.tense != "will":
            raise Untranslatable  # "may stay or leave" allows both
        group = first.all("aux", "auxpass")
        others = [each if form_of(each).tense else each.adding(left=group) for each in others]
        inside = place if word == "and" else place.below()
        return joined(word, [self._verb_phrase(each, subject, inside) for each in (first, *others)])

    def _verb_phrase(self, verb: Node, subject: Term, place: Place) -> Formula:
        form, negation = form_of(verb), verb.child("neg")
        rest = [child for child in verb.children if child.dep not in _VERB_GROUP]
        is_stranded = not rest and verb.lemma in ("do", "be", "have")
        if is_stranded or not form.tense or len(verb.all("neg")) > 1:
            raise Untranslatable
        if not negation:
            return self._affirmed(verb, rest, subject, place)
        outscopes = any(
            child.dep == "advcl"
            or is_frame(child)
            or (child.dep == "advmod" and (child in verb.left or child.lemma in ADVERBS))
            for child in rest
        )
        if outscopes or form.tense not in _UNDER_NEGATION or form.negation not in ("not", "never"):
            words = tuple(
                self.reading.opaque(child) for child in verb.without(verb.subject).children
            )
            if place.gap and place.gap[0] in rest:
                raise Untranslatable
            return Atom(Predicate(verb.term, "q", _time(form), modifiers=words), (subject,))
        if form.tense == "may":
            self.reading.doubts.append("“may not” is read as a prohibition")
        inside = place.below(downward=True)
        if form.negation == "never":
            base = Predicate(verb.term, "v", _time(form), modifiers=(EVER,))
            return negated(self.arguments(verb, rest, inside, _voiced(base, verb), subject))
        return negated(self._affirmed(verb, rest, subject, inside))

    def _affirmed(self, verb: Node, rest: list[Node], subject: Term, place: Place) -> Formula:
        form = form_of(verb)
        time = _time(form)
        if not form.has_modal and (compared := self.comparative(verb, subject, place, time)):
            return compared
        is_simple = time in ("", "past")
        if verb.lemma == "be" and [child.dep for child in rest] == ["attr", "prep"]:
            noun, phrase = rest  # the parser hangs "at the fair" now on the noun, now on the verb
            if noun.tag in ("NN", "NNS") and not noun.child("conj") and not phrase.is_set_off:
                rest = [noun.adding(right=[phrase])]
        if verb.lemma == "be" and len(rest) == 1 and is_simple:
            return self._state(rest[0], subject, place, time)
        base = _voiced(Predicate(verb.term, "v", time), verb)
        return self.arguments(verb, rest, place, base, subject)

    def _state(self, phrase: Node, subject: Term, place: Place, time: str) -> Formula:
        """What a copula says of its subject."""
        if phrase.child("conj"):
            parts, word = list(map(alone, conjuncts(phrase))), coordinator(phrase)
            is_blend = word == "and" and (place.is_downward or phrase.lemma in WORDS["colours"])
            is_shared = any(c.dep != "det" for c in parts[0].left) or (
                parts[-1].right and not parts[0].right
            )
            if is_blend or is_shared:
                raise Untranslatable
            return joined(word, [self._state(part, subject, place.below(), time) for part in parts])
        if phrase.is_preposition and is_plain_preposition(phrase):
            base = Predicate(phrase.lemma, "p", time)
            return self.arguments(phrase, list(phrase.children), place, base, subject)
        if phrase.is_noun:
            return self._nominal(phrase, subject, place, time)
        if phrase.entity == "NORP":  # "is Danish", "is a European"
            rest = [child for child in phrase.children if child.form != "a"]
            return self.arguments(phrase, rest, place, Predicate(phrase.form, "n", time), subject)
        if phrase.tag in ("JJ", "VBN", "RB"):
            base = Predicate(phrase.form, "a", time)
            return self.arguments(phrase, list(phrase.children), place, base, subject)
        return Atom(Predicate(self.reading.words(phrase), "q", time), (subject,))

    def _nominal(self, noun: Node, subject: Term, place: Place, time: str) -> Formula:
        if ranked := self.superlative(noun, subject, place, time):
            return ranked
        kind, article = self.kind(noun, place), noun.child("det", "predet")
        is_title = noun.lemma in WORDS["titles"] or noun.entity == "NORP"
        is_class = kind in ("bare", "mass") or ((noun.tag == "NNPS" or is_title) and not article)
        if (is_class or (article and article.form == "a" and kind == "some")) and not is_ranked(
            noun
        ):
            return self.noun(noun, subject, place, time)
        if kind == "term" and not subject.is_variable:
            # An actor is his part, and an office changes hands.
            self.reading.doubts.append("“is” is read as identity, in every context")
            return Same(subject, self.term(noun, place))
        return Atom(Predicate(self.reading.words(noun), "q", time), (subject,))


def _time(form: VerbForm) -> str:
    aspects = ("perfect",) * form.perfect + ("progressive",) * form.progressive
    return " ".join((form.tense, *aspects)).removeprefix("present").strip()


def _voiced(base: Predicate, verb: Node) -> Predicate:
    """The parser cannot tell a passive from an adjective, so "is insured" is always the latter."""
    if not form_of(verb).passive:
        return base
    return replace(base, word=" ".join(n.form for n in (verb, *verb.all("prt"))), pos="a")


def _as_active(verb: Node) -> Node:
    """Turn a passive around, where a name on either side keeps the scopes as they are."""
    agent, patient = verb.child("agent"), verb.child("nsubjpass")
    actor = agent.child("pobj") if agent and len(agent.children) == 1 else None
    if not (actor and patient and actor.is_name and patient.is_name) or verb.child("conj"):
        return verb
    auxiliaries = [each.as_role("aux") for each in verb.all("auxpass") if each.tag != "VBG"]
    if len(verb.all("aux", "auxpass")) != 1 or not auxiliaries:
        return verb
    active = verb.without(agent, *verb.all("auxpass")).swapping(patient, actor.as_role("nsubj"))
    return active.but(tag=auxiliaries[0].tag, right=(patient.as_role("dobj"), *active.right))


def _is_link(verb: Node, child: Node) -> bool:
    """Whether a word only ties the clause to its neighbours."""
    if child.dep == "cc":
        return child in verb.left and child.form in ("and", "but")
    is_link = child.dep == "advmod" and child.form in _LINKS and not child.children
    return is_link and (child.form != "then" or any(map(_is_condition, verb.all("advcl"))))


def _is_condition(clause: Node) -> bool:
    opener = clause.nodes[0]
    return opener in clause.left and opener.lemma in _CONDITIONS and not opener.children


def _check_nothing_is_shared(verbs: list[Node]) -> None:
    """The tree does not show which conjuncts a dependent at either end belongs to."""
    first, last = alone(verbs[0]), verbs[-1]
    opens = any(child.dep not in (*_VERB_GROUP, "expl") for child in first.left)
    embeds = any(node.is_verb for child in first.right for node in child.nodes)
    closes = last.right and not first.right and not last.subject
    if opens or embeds or closes or last.child("advcl"):
        raise Untranslatable
