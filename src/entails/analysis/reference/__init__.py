"""What pronouns, short names and descriptions refer to."""
