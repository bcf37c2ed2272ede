"""A module for each command, or a package where it has parts of its own."""
