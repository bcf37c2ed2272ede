"""The signature of a result: what made it, as "entails:0.1.0|engine:proof|parser:…"."""

import hashlib
from datetime import date, datetime

from entails.errors import InputError

VERSION = "0.1.0"


def sign(**parts: str) -> str:
    return "|".join(f"{name}:{value}" for name, value in {"entails": VERSION, **parts}.items())


def digest(content: str) -> str:
    """Stands for the content in a signature."""
    return hashlib.sha256(content.encode()).hexdigest()[:8]


def read_signature(signature: str) -> dict[str, str]:
    parts = (part.partition(":") for part in signature.split("|"))
    return {name: value for name, _, value in parts}


def read_date(text: str) -> date:
    """The date that "yesterday" and "last year" count from."""
    try:
        return datetime.fromisoformat(text).date()
    except ValueError:
        raise InputError(f"{text!r} is not a date of the form 2026-03-31.") from None
