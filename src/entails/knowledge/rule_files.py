"""Load rule files. Their content tells their kind: JSON Lines, XML, a glossary or VerbOcean."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from entails.errors import InputError
from entails.formats import BadRow, read_json_rows
from entails.formats.source import open_source
from entails.knowledge.glossary import read_glossary
from entails.knowledge.rules import Origin, Rule, read_rule
from entails.knowledge.verbocean import is_verbocean, read_verbocean
from entails.proof.signature import VERSION, digest

_DATA = Path(__file__).parent / "data"
_SAMPLE_SIZE = 8192


def load_rules(paths: Iterable[str | Path] = ()) -> list[Rule]:
    """The built-in rules, then those in the given files that no reviewer has rejected."""
    built_in = _read_json(_DATA / "rules.jsonl", Origin.BUILT_IN)
    given = (rule for path in paths for rule in _read(Path(path)))
    return [*built_in, *(rule for rule in given if rule.accepted is not False)]


def fingerprint(rules: Iterable[Rule], plugins: Iterable[str] = ()) -> str:
    """Of whatever decides which steps are licensed, but not of where a file happens to lie."""
    tables = [path.read_text(encoding="utf-8") for path in sorted(_DATA.glob("*.toml"))]
    contents = [
        f"{rule.name} {rule.source} {rule.target} {rule.relation} {rule.phenomenon} "
        f"{rule.is_asserted} {rule.constraints} {rule.verbs_only}"
        for rule in rules
    ]
    return digest(ascii([VERSION, *tables, *contents, *plugins]))


def _read(path: Path) -> Iterable[Rule]:
    if not path.is_file():  # a pipe can be read only once, so there is no looking ahead
        return _read_json(path, Origin.USER)
    with open_source(path) as source:
        # Without the marks and the zero bytes of UTF-16, every text encoding starts alike.
        sample = source.head()[:_SAMPLE_SIZE].decode("ascii", "ignore").replace("\0", "")
    if sample.lstrip().startswith("<"):
        from entails.knowledge.xml_rules import read_xml_rules  # lxml is slow to import

        return read_xml_rules(path)
    if sample.lstrip().startswith("{") or {".json", ".jsonl"} & set(path.suffixes):
        return _read_json(path, Origin.USER)
    return read_verbocean(path) if is_verbocean(sample) else read_glossary(path)


def _read_json(path: Path, origin: Origin) -> Iterator[Rule]:
    for row in read_json_rows(path):
        if isinstance(row, BadRow):
            raise InputError(row.error)
        line, fields = row
        place = f"{path}, line {line}"
        try:
            yield read_rule(fields, place, origin)
        except ValueError as error:
            raise InputError(f"{place}: {str(error).removesuffix('.')}.") from None
