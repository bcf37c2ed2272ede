"""EDITS (Kouylekov and Negri 2010), with the components of chapter 5 of Cabrio's thesis."""
