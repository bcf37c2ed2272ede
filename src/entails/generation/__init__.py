"""New sentences from a given one, each one licensed edit away."""
