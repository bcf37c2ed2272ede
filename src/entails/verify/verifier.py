from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from entails.analysis.parsing.parser import Parser
from entails.components import Toolkit
from entails.errors import InputError
from entails.proof import Judgement, Outcome, Verification
from entails.proof.signature import read_date, read_signature
from entails.verify.replay import Fault, Replay


class Verifier:
    """It trusts the parser and the lexicon, and nothing that the judgement says of itself."""

    def __init__(self, parser: str | Path | None = None, rules: Iterable[str | Path] = ()) -> None:
        self._parser = Parser(parser)
        paths = tuple(rules)
        self._toolkit_for = lru_cache(maxsize=8)(lambda today: Toolkit(paths, today=today))
        self._toolkit = self._toolkit_for(None)

    def verify(self, judgement: Judgement) -> Verification:
        if reason := self._mismatch(judgement):
            return Verification(Outcome.CANNOT_CHECK, judgement.id, reason=reason)
        stated = read_signature(judgement.signature).get("today")
        try:
            toolkit = self._toolkit_for(read_date(stated) if stated else None)
        except InputError as error:
            return Verification(Outcome.CANNOT_CHECK, judgement.id, reason=str(error))
        try:
            Replay(judgement, self._parser, toolkit).run()
        except Fault as fault:
            return Verification(Outcome.FAILED, judgement.id, (), fault.step, str(fault))
        judged = tuple(step.id for step in judgement.steps if not step.licensed)
        outcome = Outcome.RESTS_ON_MODEL if judged else Outcome.VERIFIED
        return Verification(outcome, judgement.id, judged)

    def _mismatch(self, judgement: Judgement) -> str | None:
        made_with = read_signature(judgement.signature)
        for part, ours in (("parser", self._parser.signature), ("rules", self._toolkit.signature)):
            if made_with.get(part, ours) != ours:
                return (
                    f"it was made with {part} {made_with[part]}, and this is {ours}; "
                    f"use the same release and the same --{part}"
                )
        return None
