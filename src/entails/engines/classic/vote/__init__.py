"""Weighted voting over any engines, precise ones first, after Wang and Neumann (2008)."""

from entails.engines.classic.vote.engine import Vote

__all__ = ["Vote"]
