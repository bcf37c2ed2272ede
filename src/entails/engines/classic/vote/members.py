"""The members of a vote: how they are named, trained, tried on held-out pairs, and restored."""

import random
from collections.abc import Iterable, Sequence
from typing import Any

from entails.engines.classic.base import ClassicEngine, Example, Setup
from entails.engines.classic.names import CLASSIC_ENGINES, classic_engine
from entails.engines.classic.saving import check_saved, read_engine, restored
from entails.engines.classic.training import train_engine
from entails.engines.classic.vote.counting import Ballot
from entails.engines.engine import Engine
from entails.errors import InputError
from entails.proof import Label

Stored = str | dict[str, Any]  # the name of an engine that ships, or a trained one in full
_UNTRAINED = ("proof", "rules", "model")


def restore(setup: Setup, stored: Stored) -> Engine:
    """Classic members share the vote's parses and components."""
    language = setup.analyser.language
    if isinstance(stored, str) and stored in _UNTRAINED:
        return setup.load(stored)
    if isinstance(stored, str) and stored not in CLASSIC_ENGINES:
        raise InputError(
            f"A saved vote names its members or holds them, and {stored!r} is no name."
        )
    saved = check_saved(read_engine(stored, language) if isinstance(stored, str) else stored)
    _check_language(saved["engine"], setup)
    if saved["language"] != language:
        raise InputError(
            f"The member {saved['engine']} is for {saved['language']}, not {language}."
        )
    return restored(saved, setup)


def ready_made(setup: Setup, name: str) -> tuple[Engine, Stored] | None:
    """None for the name of a classic engine, which is yet to be trained."""
    if name in CLASSIC_ENGINES:
        _check_language(name, setup)
        return None
    engine = setup.load(name)
    if isinstance(engine, ClassicEngine):
        return restore(setup, engine.saved), engine.saved
    return engine, name


def _check_language(name: str, setup: Setup) -> None:
    if setup.analyser.language != "en" and classic_engine(name).is_english_only:
        raise InputError(f"The member {name} reads only English. Name others: --set engines=...")


def deal_folds(
    examples: Sequence[Example], folds: int, most: int, seed: int
) -> list[list[Example]]:
    """A sample of the examples, dealt so that each fold has its share of each label."""
    shuffled = random.Random(seed).sample(list(examples), len(examples))
    ordered = sorted(shuffled[:most], key=lambda each: each.label)
    kinds = [each.label.two_way for each in ordered]
    if min(kinds.count(Label.ENTAILMENT), kinds.count(Label.NON_ENTAILMENT)) < 2:
        raise InputError("A vote holds pairs out, and needs two entailments and two other pairs.")
    return [ordered[start::folds] for start in range(min(folds, len(ordered)))]


def held_out_ballots(
    setup: Setup, member: Engine | str, folds: list[list[Example]], is_two_way: bool, seed: int
) -> Iterable[Ballot]:
    """Fold by fold. A member given by name is trained afresh on the other folds each time."""
    for fold in folds:
        rest = (each for other in folds if other is not fold for each in other)
        engine = (
            train_engine(member, setup, rest, {}, is_two_way, seed)
            if isinstance(member, str)
            else member
        )
        judged = engine.judge_all((each.text, each.hypothesis) for each in fold)
        yield from (Ballot.of(judgement, is_two_way) for judgement in judged)
