"""The signature of a result: what made it, as "entails:0.1.0|engine:proof|parser:…"."""

VERSION = "0.1.0"


def sign(**parts: str) -> str:
    return "|".join(f"{name}:{value}" for name, value in {"entails": VERSION, **parts}.items())


def read_signature(signature: str) -> dict[str, str]:
    parts = (part.partition(":") for part in signature.split("|"))
    return {name: value for name, _, value in parts}
