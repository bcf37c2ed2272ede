"""Entailment put to work: each module is one job, over the one engine."""
