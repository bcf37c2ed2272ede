"""Where each classic engine lives. Nothing heavy is imported until one is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from entails.engines.classic.base import ClassicEngine

CLASSIC_ENGINES = {
    "edits": "edits.engine:Edits",
    "edits-linear": "edits.combination:LinearEdits",
    "edits-sequential": "edits.combination:SequentialEdits",
    "overlap": "overlap:Overlap",
    "lexical": "lexical:Lexical",
    "alignment": "alignment:AlignAndClassify",
    "tree-kernel": "kernels:TreeKernel",
    "subsequence-kernel": "kernels:SubsequenceKernel",
    "transform": "transform.engine:Transform",
    "logic": "logic.engine:Logic",
    "vote": "vote.engine:Vote",
}


def classic_engine(name: str) -> "type[ClassicEngine[Any, Any]]":
    module, _, attribute = CLASSIC_ENGINES[name].partition(":")
    found = getattr(import_module(f"entails.engines.classic.{module}"), attribute)
    return cast("type[ClassicEngine[Any, Any]]", found)
