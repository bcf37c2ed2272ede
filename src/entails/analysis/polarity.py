"""Polarity marking: the context of every word and phrase of a sentence.

Operators take scope in the order in which they stand. Whatever the tables do not list gets a
context that licenses nothing, so a construction that we do not know cannot yield a proof.
"""

from dataclasses import replace
from functools import cached_property

from entails.analysis.nouns import conjuncts, coordinator, determiner, is_nominal, is_ranked
from entails.analysis.tree import DETERMINER_ROLES, SUBJECTS, Node, Tree
from entails.analysis.verbs import finite_form, form_of, is_episodic, is_plural
from entails.knowledge import lexicon
from entails.knowledge.wordlists import (
    ADVERBS,
    ATTITUDES,
    COMPLEMENTS,
    MODALS,
    OBJECTS,
    PREPOSITIONS,
    SUBORDINATORS,
    WORDS,
)
from entails.logic import Context, Relation

ASSERTED = Context.named("transparent real")
_UP = Context.named("up/transparent real")
_LIKELY_UP = Context.named("none/up")
_LIKELY_FACT = Context.named("none/transparent real")
_NONE = Context.named("none")
_COORDINATORS = {
    "and": Context.named("multiplicative real"),
    "or": Context.named("additive"),
    "nor": Context.named("anti_additive"),
}
_IMPLICATIVES = {
    Relation.EQUIVALENCE: ASSERTED,
    Relation.NEGATION: Context.named("negating"),
    Relation.FORWARD: _UP,
    Relation.ALTERNATION: Context.named("none/down"),
    Relation.REVERSE: Context.named("up"),
}
_ARGUMENTS = (*SUBJECTS, "dobj", "dative", "attr", "pobj", "npadvmod")
_PLAIN = (*_ARGUMENTS, "acomp", "amod", "advmod", "prep", "agent", "relcl", "acl", "poss", "appos")

_REGARDLESS = ("before", "until", "so", "whether or not", "even if")  # the main clause holds

_TOPICAL = ("of", "to", "for", "from", "on", "with")  # these may give what a word is about
_LOTS = ("noun.group", "noun.quantity")
_HANDLING = tuple(
    f"verb.{kind}"
    for kind in ("body", "consumption", "contact", "creation", "motion", "perception", "possession")
)

_PARTIAL = ("some", "several", "many")
Operator = tuple[Node | None, Context]  # None stands where "not" would


class Polarity:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._phrases: dict[Node, Context] = {tree.root: ASSERTED}
        self._operators: dict[Node, list[Operator]] = {}

    def of_phrase(self, node: Node) -> Context:
        """The context of the whole phrase that a node heads."""
        if node not in self._phrases:
            self._phrases[node] = self._under(self.tree.parent(node) or node, node)
        return self._phrases[node]

    def of_word(self, node: Node) -> Context:
        """The context of a word with its modifiers, inside its own determiner or negation."""
        return self._up_to(node, node, self.of_phrase(node))

    def of_predicate(self, verb: Node) -> Context:
        """The context in which the negation of a verb stands: below its subject."""
        return self._up_to(verb, None, self.of_phrase(verb))

    def of_coordination(self, first: Node) -> Context:
        """The context of a coordination, inside the operators that its conjuncts share."""
        return self._up_to(first, first.child("conj"), self.of_phrase(first))

    def _up_to(self, head: Node, stop: Node | None, context: Context) -> Context:
        if head not in self._operators:
            self._operators[head] = self._find_operators(head)
        for node, operator in self._operators[head]:
            if node is stop:
                break
            context = context.around(operator)
        return context

    def _under(self, head: Node, child: Node) -> Context:
        outer = self.of_phrase(head)
        if child.dep == "conj":
            return self._up_to(head, child, outer).around(_coordination(head))
        if child.dep == "advcl" and subordinator(child):
            return outer.around(self._link(head, child))
        if child.dep == "poss" or child.dep == "appos":
            return outer.around(_UP if child.dep == "poss" else _LIKELY_FACT)
        return self._up_to(head, child, outer).around(self._link(head, child))

    def _link(self, head: Node, child: Node) -> Context:
        """What the head itself does to one of its dependents."""
        opener = subordinator(child)
        if opener and opener != "that":
            if opener == "when" and not is_episodic(self.tree, head):
                return Context.named("none/down")
            return SUBORDINATORS.get(opener, _LIKELY_UP)
        if child.dep in ("xcomp", "ccomp") or (child.dep == "acl" and opener):
            return complement_context(head, child)
        if head.is_preposition:
            return PREPOSITIONS.get(head.lemma, _LIKELY_UP).around(
                _UP if child.dep == "pobj" else _LIKELY_UP
            )
        listed = OBJECTS.get(head.term) or OBJECTS.get(head.lemma)
        if listed and child.dep in ("dobj", "nsubjpass", "prep"):
            return listed
        if child.dep == "relcl" and child.child("aux") and not form_of(child).tense:
            return _LIKELY_UP  # "a place to live"
        if child.dep in ("compound", "nmod"):
            return _LIKELY_UP
        return ASSERTED if child.dep in _PLAIN else _LIKELY_UP

    def _find_operators(self, head: Node) -> list[Operator]:
        find = self._noun_operators if is_nominal(head) else self._clause_operators
        operators = find(head)
        if conjunct := head.child("conj"):
            operators.insert(
                _coordination_rank(conjunct, operators), (conjunct, _coordination(head))
            )
        return operators

    def _noun_operators(self, noun: Node) -> list[Operator]:
        operators: list[Operator] = [
            (child, ADVERBS[child.lemma] if child.dep != "neg" else _NONE)
            for child in noun.all("advmod", "neg")
            if child.lemma in ADVERBS
        ]
        parent = self.tree.parent(noun)
        shares_determiner = noun.dep == "conj" and parent and is_nominal(parent)
        if not (shares_determiner and _coordination_rank(noun, [(None, ASSERTED)])):
            operators.append((None, self._restrictor(noun)))
        if is_ranked(noun):
            operators.append((None, Context.named("none real")))
        if any(changes_kind(child, noun) for child in noun.left):
            operators.append((None, _LIKELY_UP))
        return operators

    def _restrictor(self, noun: Node) -> Context:
        kind = determiner(self.tree, noun)
        outer = self.of_phrase(noun)
        if self._is_predicate(noun) and kind.name in ("some", "definite"):
            return ASSERTED
        if kind.name == "definite":
            # A description keeps its referent when it is weakened, wherever it stands; so the
            # rules of a downward context do not carry over to it.
            is_rule = is_plural(noun) and not is_episodic(self.tree, noun)
            return _LIKELY_FACT if is_rule or outer.strict.polarity != "up" else kind.restrictor
        if kind.name == "numeral" and finite_form(self.tree, noun).progressive:
            return _UP  # a scene is described, not counted
        if kind.name == "some" and self._is_free_choice(noun, outer):
            return Context.named("none/down")
        if kind.name == "generic" and noun.child("relcl", "prep", "acl"):
            return Context.named("none")  # "Employees who work nights get a bonus"
        if kind.name == "some" and not self._is_existential(noun, outer):
            return _LIKELY_FACT
        return kind.restrictor

    def _is_free_choice(self, noun: Node, outer: Context) -> bool:
        is_any = noun.forms[0] == "any" and noun.dep in SUBJECTS
        return is_any and outer.likely.polarity == "up"

    def _is_existential(self, noun: Node, outer: Context) -> bool:
        article = noun.child("det", "predet")
        if article and article.form == "any":
            return outer.strict.polarity == "down"  # elsewhere it is free choice
        if article and article.form == "some":
            return outer.strict.polarity == "up"  # it escapes a negation
        if noun.dep not in SUBJECTS:
            return bool(article) or not self._may_name_kind(noun)
        # "A whale is a mammal" is about the kind, and "Food prices rose" about all such prices.
        return is_episodic(self.tree, noun) and bool(article or lexicon.is_concrete(noun.lemma))

    def _may_name_kind(self, noun: Node) -> bool:
        """Who "ate raw eggs" ate some, but who "boycotted" or "is allergic to" them means all.

        Such words are an open class, so a bare noun is "some" only on a sign that it is handled.
        """
        head = self.tree.parent(noun)
        if not head or noun.dep not in ("dobj", "pobj"):
            return False
        if noun.dep == "pobj":
            if head.lemma not in _TOPICAL:
                return False
            head = self.tree.parent(head) or head
            thing = head.child("dobj") if head.is_verb else None
            if thing and thing.lemma in OBJECTS:
                return True  # in "lifted the ban on dogs" the parser may hang "on" from the verb
        if head.pos == "a":
            return head.lemma != "full"
        if finite_form(self.tree, noun).progressive or self.tree.root.child("expl"):
            return False
        if head.is_noun:
            return not (lexicon.is_concrete(head.lemma) or lexicon.kind(head.lemma, "n") in _LOTS)
        if not head.is_verb or head.lemma in WORDS["handling"]:
            return False
        return lexicon.kind(head.term, "v") not in _HANDLING

    def _is_predicate(self, noun: Node) -> bool:
        parent = self.tree.parent(noun)
        return noun.dep == "attr" and parent is not None and not parent.child("expl")

    def _clause_operators(self, head: Node) -> list[Operator]:
        above: list[Operator] = []
        middle: list[Operator] = []
        below: list[Operator] = []
        for child in head.children:
            if frame := self._frame(child):
                above.insert(0, (child, frame))
            elif child.lemma == "too" and head.is_verb:
                continue  # it means "also" here, and not "excessively"
            elif child.dep in ("neg", "advmod") and child.lemma in ADVERBS:
                middle.append((child, ADVERBS[child.lemma]))
            elif child.tag == "MD":
                middle.append((child, MODALS.get(child.lemma, _LIKELY_UP)))
            elif body := self._body(child):
                fronted = child in head.left and child.dep not in SUBJECTS
                if not (fronted and body.strict.polarity == "up"):
                    (above if child in head.left else below).append((child, body))
        if len(middle) > 1 and middle[0][0] and middle[0][0].lemma in ("can", "could"):
            middle[:2] = middle[1], middle[0]  # "cannot" is "not can"
        if head.tag in ("JJR", "JJS", "RBR", "RBS"):
            below.append((head.child("prep"), _LIKELY_FACT))
        return [*above, (None, ASSERTED), *middle, *below]

    def _frame(self, child: Node) -> Context | None:
        """The context that a condition or a source puts the rest of its clause in."""
        if child.dep == "advcl" and (opener := subordinator(child)):
            is_fact = SUBORDINATORS.get(opener, _NONE).real or opener in _REGARDLESS
            return None if is_fact else Context.named("up/transparent")
        is_stray_negative = child.dep in ("dep", "intj", "preconj") and any(
            node.lemma in WORDS["negatives"] for node in child.nodes
        )
        if is_stray_negative:
            return _NONE
        if child.dep == "parataxis" or is_frame(child):
            return Context.named("none/transparent")
        return None

    def _body(self, child: Node) -> Context | None:
        """What a quantified dependent does to the rest of its clause."""
        if child.is_preposition:
            target = child.child("pobj", "prep")
            return self._body(target) if target and child.lemma != "without" else None
        if child.dep not in _ARGUMENTS or not is_nominal(child):
            return None
        kind = determiner(self.tree, child)
        if self._is_predicate(child) and kind.name == "some":
            return None
        focus = [c for c in child.all("advmod", "neg") if c.lemma in ADVERBS]
        focus += [c for c in child.left[:1] if c.form == "only"]
        if focus and child.nodes[0].lemma in ("almost", "nearly", "virtually", "practically"):
            return Context(_NONE.strict, kind.body.likely, real=False)
        if focus:
            is_exclusive = child.nodes[0].lemma == "only" and not child.child("nummod", "predet")
            return Context.named("none/down") if is_exclusive else _NONE
        inner = [child.child("poss"), (child.preposition("of") or child).child("pobj")]
        bodies = [determiner(self.tree, node).body for node in (*conjuncts(child), *inner) if node]
        if len({body.strict.polarity for body in bodies}) > 1:
            return _NONE
        if child.child("conj"):
            return _coordination(child).around(kind.body)
        is_partial = kind.name in _PARTIAL and is_plural(child) and child.child("det", "predet")
        if is_partial and not finite_form(self.tree, child).progressive:
            # "Some did" and "some did not" are about different ones, unless a scene is described.
            return replace(kind.body, likely=kind.body.strict)
        return kind.body


class MarkedTree(Tree):
    """A tree with its polarity marking."""

    @cached_property
    def polarity(self) -> Polarity:
        return Polarity(self)


def _coordination(first: Node) -> Context:
    return _COORDINATORS.get(coordinator(first), _LIKELY_UP)


def _coordination_rank(conjunct: Node, operators: list[Operator]) -> int:
    """How many of the first conjunct's operators it shares with the others."""
    if is_nominal(conjunct):
        return 0 if conjunct.is_name or conjunct.child(*DETERMINER_ROLES) else len(operators)
    if conjunct.subject or conjunct.child("expl"):
        return 0
    nodes = [node for node, _ in operators]
    rank = nodes.index(None) if None in nodes else 0
    if conjunct.is_verb and (form_of(conjunct).tense or conjunct.child("aux", "auxpass")):
        return rank
    return rank + 1 + sum(1 for node in nodes if node and node.dep in ("neg", "aux"))


def subordinator(clause: Node) -> str:
    """The word that opens a subordinate clause, or ""."""
    for child in clause.left:
        if child.dep == "mark" or (child.tag == "WRB" and clause.dep != "relcl"):
            return child.lemma
    if clause.dep == "advcl" and clause.forms[0] in ("had", "should", "was", "subject"):
        return "if"  # "Had it rained, ...", "Subject to approval, ..."
    return (
        clause.lemma
        if clause.lemma in ("provide", "assume", "suppose")
        and (clause.dep == "advcl" and not clause.subject)
        else ""
    )


def complement_context(head: Node, clause: Node) -> Context:
    """The context inside the complement clause of a verb, an adjective or a noun."""
    governor = head.child("acomp", "attr") if head.lemma == "be" else head
    term = governor.term if governor else ""
    if term in WORDS["factive"] and form_of(clause).tense:
        return _LIKELY_FACT
    if term in COMPLEMENTS and not head.is_noun:
        return _IMPLICATIVES[COMPLEMENTS[term]]
    return ATTITUDES.get(term, _LIKELY_UP)


def is_frame(phrase: Node) -> bool:
    """ "According to her", "in theory": the clause holds only within the phrase."""
    if not phrase.is_preposition:
        return False
    target = phrase.child("pobj")
    if phrase.lemma in ("accord", "according", "pending", "barring", "assume", "provide", "give"):
        return True
    opens_frame = phrase.lemma in ("in", "on", "under", "by", "to", "at", "with")
    if not (opens_frame and target) or target.forms[0] in ("this", "that"):
        return False
    return target.lemma in WORDS["frames"]


def changes_kind(modifier: Node, noun: Node) -> bool:
    """Whether a modifier may take its noun out of its kind: "toy pistol", "sea lion"."""
    if modifier.dep not in ("amod", "compound", "nmod"):
        return False
    if modifier.form in WORDS["non_subsective"] or modifier.form.startswith(("non-", "ex-")):
        return True
    if modifier.form in WORDS["materials"] and (
        not lexicon.is_made(noun.lemma) or lexicon.may_be_alive(noun.lemma)
    ):
        return True
    # Some are listed only in the plural: "cold feet".
    compounds = {f"{modifier.form} {noun.lemma}", f"{modifier.form} {noun.form}"}
    return any(lexicon.is_idiom(compound, noun.lemma) for compound in compounds)
