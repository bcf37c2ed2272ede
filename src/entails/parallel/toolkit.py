"""The toolkit of a worker, which is sent the user's rules and need not have their files."""

from collections.abc import Iterable, Sequence
from datetime import date

from entails.components import Toolkit
from entails.components.lexical_syntactic.paraphrase import Paraphrase
from entails.components.plugins import load_plugins
from entails.knowledge.rule_files import fingerprint
from entails.knowledge.rules import Rule


class SentToolkit(Toolkit):
    def __init__(
        self, rules: Sequence[Rule], only: Iterable[str], without: Iterable[str], today: date | None
    ) -> None:
        """`rules` are all that `load_rules` gave, with the built-in ones."""
        paraphrase = Paraphrase(rules)
        super().__init__((), only, without, [paraphrase], today)
        self._paraphrase = paraphrase
        self.signature = fingerprint(rules, (plugin.fingerprint for plugin in load_plugins()))
