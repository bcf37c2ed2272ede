"""Second readings for sentences that lead the parser up the garden path."""

from entails.analysis.english import inflect
from entails.analysis.tree import SUBJECTS, Node, Tree
from entails.analysis.verbs import form_of, rebuild
from entails.knowledge import lexicon


def reanalysed(root: Node) -> Node:
    """Each repair fires only on a parse that cannot be right as it stands."""
    for repair in (_object_to_subject, _main_verb_to_participle, _participle_to_main_verb):
        root = repair(root) or root
    return _with_relatives(_participle_to_adjective(root) or root)


def _participle_to_adjective(root: Node) -> Node | None:
    """ "The door is closed" tells of a state, as "The door is open" does."""
    copula, negation = root.child("auxpass"), root.all("neg")
    if not copula or root.right or root.child("aux", "advmod") or copula.tag not in ("VBZ", "VBP"):
        return None
    if not root.subject or not lexicon.has_opposite(root.form, "a"):
        return None
    state = Node(root.word, root.form, "JJ", "acomp", offset=root.offset)
    left = (
        root.without(copula, *negation).swapping(root.subject, root.subject.but(dep="nsubj")).left
    )
    return copula.but(dep="ROOT", left=left, right=(*negation, state))


def _object_to_subject(root: Node) -> Node | None:
    """ "When the judge moved | the crowd cheered": the main verb has lost its subject."""
    clause = root.child("advcl")
    if root.child(*SUBJECTS, "expl") or not form_of(root).tense or clause not in root.left:
        return None
    if not clause or clause.closes or not clause.right or clause.right[-1].dep != "dobj":
        return None
    stolen, place = clause.right[-1], root.left.index(clause)
    role = "nsubjpass" if root.child("auxpass") else "nsubj"
    halves = clause.without(stolen).but(closes=","), stolen.as_role(role)
    return root.but(left=(*root.left[:place], *halves, *root.left[place + 1 :]))


def _main_verb_to_participle(root: Node) -> Node | None:
    """ "The horse raced past the barn fell": a second past verb with no subject and no "and"."""
    subject = root.subject
    if root.tag != "VBD" or not subject or root.left != (subject,) or len(root.right) < 2:
        return None
    verb = root.right[-1]
    is_stray = verb.tag == "VBD" and verb.dep in ("advcl", "dep", "conj") and not verb.left
    if not is_stray or verb.opens or root.child("cc", "dobj"):
        return None
    participle = root.without(subject, verb).but(tag="VBN", dep="acl")
    return verb.but(dep="ROOT", left=(subject.adding(right=[participle]),))


def _participle_to_main_verb(root: Node) -> Node | None:
    """ "The man next to the door | called the police", parsed as one long noun phrase."""
    tree = Tree(root)
    verbs = [node for node in tree.nodes if node.dep == "acl" and node.nodes[-1] is tree.nodes[-1]]
    if not root.is_noun or not verbs or verbs[0].left or verbs[0].child("agent"):
        return None
    verb = verbs[0]
    noun = tree.parent(verb)
    if not noun or not verb.child("dobj", "oprd") or verb.word != inflect(verb.lemma, "VBD"):
        return None
    subject = rebuild(tree, noun, noun.without(verb)).as_role("nsubj")
    right = tuple(child.but(dep="dobj") if child.dep == "oprd" else child for child in verb.right)
    return verb.but(tag="VBD", dep="ROOT", left=(subject,), right=right)


def _with_relatives(node: Node) -> Node:
    if not node.children:
        return node
    node = node.but(
        left=tuple(map(_with_relatives, node.left)), right=tuple(map(_with_relatives, node.right))
    )
    subjects = node.all(*SUBJECTS)
    if node.dep == "relcl" and len(subjects) == 2 and subjects[0].tag in ("WP", "WDT"):
        return node.swapping(subjects[0], subjects[0].but(dep="dobj"))
    if (
        len(subjects) == 2
        and subjects[0].tag == "NN"
        and subjects[1].is_name
        and not subjects[0].closes
    ):
        description, name = subjects  # "The insurer Fjordia grew"
        return node.without(name).swapping(
            description, description.adding(right=[name.but(dep="appos")])
        )
    thing, clause = node.child("dobj"), node.child("ccomp")
    if (
        thing
        and clause
        and thing.is_noun
        and node.right[-2:] == (thing, clause)
        and _has_gap(clause)
    ):
        relative = clause.swapping(clause.left[0], clause.left[0].but(dep="dobj", tag="WDT"))
        return node.without(clause).swapping(thing, thing.adding(right=[relative.but(dep="relcl")]))
    return node


def _has_gap(clause: Node) -> bool:
    """ "... the doctor that the judge saw": the verb lacks its object, so this is a relative."""
    if not clause.left or clause.left[0].form != "that" or clause.right or form_of(clause).passive:
        return False
    return clause.left[0].dep == "dobj" or lexicon.is_transitive(clause.lemma)
