"""Rows with named fields, from a file of any format."""
