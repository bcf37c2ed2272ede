"""Rules from revision histories, after chapter 7 of Cabrio (2011)."""

from entails.extras import need

need("mine", "Mining revisions", "mwxml", "mwparserfromhell", "rapidfuzz")

from entails.acquisition.revisions.mining import Plan, mine_revisions, running  # noqa: E402
from entails.acquisition.revisions.results import Mining  # noqa: E402

__all__ = ["Mining", "Plan", "mine_revisions", "running"]
