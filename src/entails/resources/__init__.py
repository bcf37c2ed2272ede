"""Pinned downloads and the cache that holds them."""

from entails.resources.cache import cache_folder, cached
from entails.resources.checkpoints import Checkpoint, find_checkpoint
from entails.resources.parser import PARSER_VERSION, parser_folder
from entails.resources.pins import DEFAULT_MODEL

__all__ = [
    "DEFAULT_MODEL",
    "PARSER_VERSION",
    "Checkpoint",
    "cache_folder",
    "cached",
    "find_checkpoint",
    "parser_folder",
]
