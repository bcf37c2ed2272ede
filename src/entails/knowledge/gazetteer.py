"""Places, and which lies in which: WordNet's part holonyms, with today's countries added."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from entails.knowledge.wordnet import Synset, wordnet
from entails.knowledge.world import LISTS

_LEVELS = {
    "continent": "continent",
    "country": "country",
    "municipality": "town",
    "capital": "town",
    "state": "division",
    "administrative district": "division",
}
_CONTINENTS = ("africa", "asia", "europe")  # countryinfo's other regions are not continents


@dataclass(frozen=True)
class Place:
    key: str
    name: str = field(compare=False)
    level: str = field(compare=False)  # "town", "division", "country", "continent" or "region"
    kinds: frozenset[str] = field(compare=False)  # such as "city" and "port"
    within: frozenset["Place"] = field(compare=False)

    @property
    def chain(self) -> frozenset["Place"]:
        return self.within | {self}

    @property
    def countries(self) -> frozenset["Place"]:
        return frozenset(place for place in self.chain if place.level == "country")

    @property
    def is_settled(self) -> bool:
        """Whether it has plain borders. A river is listed as part of each country on its way."""
        names = {place.name for place in self.chain} - LISTS["former_countries"]
        return self.level != "region" and not names & LISTS["unsettled_places"]


Bearers = tuple[Place, ...]  # the places that share a name, the best known first


@dataclass(frozen=True)
class _Country:
    name: str
    capital: str
    demonym: str
    region: str


@cache
def _countries() -> dict[str, _Country]:
    """By each of their names."""
    from countryinfo import all_countries  # reads some 250 files, and most pairs name no place

    records = sorted((country.info() for country in all_countries()), key=lambda r: r["name"])
    found: dict[str, _Country] = {}
    for record in records:
        fields = (str(record.get(key) or "") for key in ("name", "capital", "demonym", "region"))
        country = _Country(*map(str.lower, fields))
        found[country.name] = country
        for spelling in record.get("altSpellings") or ():
            if not spelling.isupper():  # ISO codes are not names
                found.setdefault(spelling.lower(), country)
    return found


@lru_cache(maxsize=10_000)
def bearers(name: str) -> Bearers:
    """The places of a lower-case name."""
    senses = wordnet().senses(name, "n") or wordnet().senses(name.replace(".", ""), "n")
    counts = {
        _place(sense.synset): sense.count
        for sense in senses
        if sense.synset.lexname in ("noun.location", "noun.object")
        and sense.synset.related("instance_hypernym")
        and not sense.lemma.islower()
    }
    places = [place for place in counts if "colony" not in place.kinds] or list(counts)
    if country := _countries().get(name):
        itself = next((place for place in places if place.key == country.name), None)
        # Beside a country, only a namesake that is itself well known counts: Georgia.
        rivals = (place for place in places if place.level == "division" and counts[place])
        others = [place for place in rivals if not place.name.startswith("soviet")]
        first = itself or (places[0] if places else _new_country(country))
        return tuple(dict.fromkeys((first, *others)))
    return tuple(places) or _new_capitals(name)


@cache
def _place(synset: Synset) -> Place:
    names = [sense.lemma.lower() for sense in synset.senses]
    kinds = frozenset(kind.senses[0].lemma.lower() for kind in synset.ancestors)
    level = next((level for kind, level in _LEVELS.items() if kind in kinds), "region")
    within = {place for whole in synset.related("part_holonym") for place in _place(whole).chain}
    country = next(filter(None, map(_countries().get, names)), None)
    if level == "country" and country and names[0] not in LISTS["former_countries"]:
        return Place(country.name, country.name, level, kinds, _continent(country) | within)
    if level == "country":  # but no state of today: England is part of one, and Prussia is gone
        level = "division" if any(whole.level == "country" for whole in within) else "region"
    return Place(synset.senses[0].name, names[0], level, kinds, frozenset(within))


def _continent(country: _Country) -> frozenset[Place]:
    return frozenset(bearers(country.region)[:1] if country.region in _CONTINENTS else ())


def _new_country(country: _Country) -> Place:
    return Place(country.name, country.name, "country", frozenset({"country"}), _continent(country))


def _new_capitals(name: str) -> Bearers:
    countries = dict.fromkeys(each.name for each in _countries().values() if each.capital == name)
    kinds = frozenset({"city", "national capital"})
    return tuple(
        Place(f"{name}, {country}", name, "town", kinds, bearers(country)[0].chain)
        for country in countries
    )


@lru_cache(maxsize=10_000)
def homelands(adjective: str) -> Bearers:
    """The places that a lower-case adjective pertains to: "french" gives France."""
    for sense in wordnet().senses(adjective, "a"):
        for noun in sense.related("pertainym"):
            if places := bearers(noun.lemma.lower()):
                return (next((each for each in places if each == _place(noun.synset)), places[0]),)
    names = dict.fromkeys(each.name for each in _countries().values() if each.demonym == adjective)
    return tuple(bearers(name)[0] for name in names)


def is_only_of_place(adjective: str) -> bool:
    """False where the adjective also names a people that is not of the place."""
    nouns = (
        noun for sense in wordnet().senses(adjective, "a") for noun in sense.related("pertainym")
    )
    return all(noun.synset.lexname != "noun.person" for noun in nouns)


def governed_from(capital: str) -> Bearers:
    """The country whose capital has this name."""
    seats = (place for place in bearers(capital) if "national capital" in place.kinds)
    countries = (country for seat in seats for country in seat.countries)
    return tuple(sorted(countries, key=lambda country: country.key))


def are_same(one: Bearers, other: Bearers) -> bool:
    return bool(set(one) & set(other))


def lies_in(inner: Bearers, outer: Bearers) -> bool:
    """Whether some place of the one name lies in some place of the other."""
    return any(whole in part.within for part in inner for whole in outer)


def surely_lies_in(inner: Bearers, outer: Bearers) -> bool:
    if not (lies_in(inner, outer) and _are_certain(inner, outer)):
        return False
    straddles = {place.name for place in inner[0].chain} & LISTS["straddling_places"]
    return not (outer[0].level == "continent" and straddles)


def are_apart(one: Bearers, other: Bearers) -> bool:
    """Whether the places of two names have no ground in common."""
    return bool(one and other) and all(_are_apart(a, b) for a in one for b in other)


def surely_are_apart(one: Bearers, other: Bearers) -> bool:
    """Only across a national border: WordNet does not know every town that lies in another."""
    if not (are_apart(one, other) and _are_certain(one, other)):
        return False
    ours, theirs = one[0].countries, other[0].countries
    return bool(ours and theirs) and not ours & theirs


def _are_certain(*names: Bearers) -> bool:
    return all(len(places) == 1 and places[0].is_settled for places in names)


def _are_apart(one: Place, other: Place) -> bool:
    if one in other.chain or other in one.chain or "region" in (one.level, other.level):
        return False
    for level in ("continent", "country", "division", "town"):
        ours, theirs = ({p for p in place.chain if p.level == level} for place in (one, other))
        if ours and theirs and not ours & theirs:
            return True
    return False
