"""Weighted voting over any engines, precise ones first, after Wang and Neumann (2008)."""
