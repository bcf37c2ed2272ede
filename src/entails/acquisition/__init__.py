"""Mining entailment rules from revision histories and from corpora."""
