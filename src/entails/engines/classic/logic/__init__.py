"""A first-order prover, alone or with a classifier, after Nutcracker (Bos and Markert 2005)."""
