"""WordNet 3.0, read from the file that `scripts/compile_wordnet.py` writes.

The file is gzipped text in three sections: Princeton's notice; a sorted index, with lines of
lemma, part of speech and synset numbers; and the synsets, one JSON array a line. Opening it only
splits the lines. A line is parsed when first needed, and never changes, so threads can share it.
"""

import gzip
import json
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path

DATA_FILE = Path(__file__).parent / "data" / "wordnet.gz"
SECTION_BREAK = b"\f"

# The relations that are kept, with WordNet's own symbols for them.
SENSE_POINTERS = {"antonym": "!", "derivation": "+", "pertainym": "\\"}
SYNSET_POINTERS = {
    "hypernym": "@",
    "instance_hypernym": "@i",
    "hyponym": "~",
    "part_holonym": "#p",
    "member_holonym": "#m",
    "substance_holonym": "#s",
    "similar": "&",
    "entailment": "*",
    "cause": ">",
    "attribute": "=",
}

# In the order of their numbers; see lexnames(5).
_LEXNAMES = """
    adj.all adj.pert adv.all noun.Tops noun.act noun.animal noun.artifact noun.attribute noun.body
    noun.cognition noun.communication noun.event noun.feeling noun.food noun.group noun.location
    noun.motive noun.object noun.person noun.phenomenon noun.plant noun.possession noun.process
    noun.quantity noun.relation noun.shape noun.state noun.substance noun.time verb.body
    verb.change verb.cognition verb.communication verb.competition verb.consumption verb.contact
    verb.creation verb.emotion verb.motion verb.perception verb.possession verb.social
    verb.stative verb.weather adj.ppl
""".split()  # noqa: SIM905


@dataclass(frozen=True, slots=True, repr=False)
class Sense:
    """One meaning of one word."""

    lemma: str = field(hash=False)  # in its original case, with spaces between words
    synset: "Synset"
    number: int = field(compare=False)  # among the senses of this lemma, from 1
    count: int = field(compare=False)  # how often it was tagged in the semantic concordance
    frames: frozenset[int] = field(compare=False)  # of a verb: 8 is "Somebody ----s something"
    _links: list[tuple[str, int, int]] = field(compare=False)

    @property
    def name(self) -> str:
        """Such as "dog.n.01" or "hot_dog.n.02"."""
        return f"{self.lemma.lower().replace(' ', '_')}.{self.synset.pos}.{self.number:02}"

    def related(self, kind: str) -> tuple["Sense", ...]:
        """The senses linked to this one; `kind` is a key of `SENSE_POINTERS`."""
        wanted = SENSE_POINTERS[kind]
        return tuple(
            self.synset.wordnet.synset(number).senses[position]
            for symbol, number, position in self._links
            if symbol == wanted
        )

    def __repr__(self) -> str:
        return f"Sense({self.name})"


class Synset:
    """The senses that share a meaning."""

    def __init__(self, wordnet: "WordNet", number: int, line: bytes) -> None:
        pos, lexicographer_file, words, links = json.loads(line)
        self.wordnet = wordnet
        self.number = number
        self.pos: str = pos
        self.lexname: str = _LEXNAMES[lexicographer_file]
        self.senses = tuple(
            Sense(lemma, self, rank, count, frozenset(frames), sense_links)
            for lemma, rank, count, frames, sense_links in words
        )
        self._links: list[tuple[str, int]] = links

    def related(self, kind: str) -> tuple["Synset", ...]:
        """The synsets linked to this one; `kind` is a key of `SYNSET_POINTERS`."""
        wanted = SYNSET_POINTERS[kind]
        return tuple(
            self.wordnet.synset(number) for symbol, number in self._links if symbol == wanted
        )

    @cached_property
    def ancestors(self) -> frozenset["Synset"]:
        """All hypernyms and instance hypernyms, transitively."""
        found: set[Synset] = set()
        waiting = [self]
        while waiting:
            synset = waiting.pop()
            parents = {*synset.related("hypernym"), *synset.related("instance_hypernym")}
            waiting += parents - found
            found |= parents
        return frozenset(found - {self})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Synset) and self.number == other.number

    def __hash__(self) -> int:
        return self.number  # not the address, so that sets iterate alike in every run

    def __repr__(self) -> str:
        return f"Synset({self.senses[0].name})"


class WordNet:
    def __init__(self, path: Path = DATA_FILE) -> None:
        notice, index, synsets = gzip.decompress(path.read_bytes()).split(SECTION_BREAK)
        self.notice = notice.decode()
        self._index = index.decode().split("\n")
        self._lines = synsets.split(b"\n")
        self._synsets: dict[int, Synset] = {}
        # Bounded, because the words come from users' text and a server runs for long.
        self._cached_senses = lru_cache(maxsize=20_000)(self._find_senses)

    def senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        """The senses of a lower-case lemma as "n", "v", "a" or "r", the most frequent first."""
        return self._cached_senses(lemma, pos)

    def synset(self, number: int) -> Synset:
        if number not in self._synsets:
            self._synsets[number] = Synset(self, number, self._lines[number])
        return self._synsets[number]

    def _find_senses(self, lemma: str, pos: str) -> tuple[Sense, ...]:
        key = f"{lemma}\t{pos}\t"
        row = bisect_left(self._index, key)
        if row == len(self._index) or not self._index[row].startswith(key):
            return ()
        numbers = self._index[row].removeprefix(key).split()
        return tuple(_sense_of(lemma, self.synset(int(number))) for number in numbers)


def _sense_of(lemma: str, synset: Synset) -> Sense:
    # A synset may list a word twice, as "Earth" and "earth"; the common spelling wins.
    spellings = (sense for sense in synset.senses if sense.lemma.lower() == lemma)
    return min(spellings, key=lambda sense: sense.lemma != lemma)


@cache
def wordnet() -> WordNet:
    return WordNet()
