"""What the OpenAPI specification cannot learn from the routes."""

from typing import Any

from entails.proof import FORMAT, Verdict
from entails.web.settings import Settings


def complete_specification(specification: dict[str, Any], settings: Settings) -> None:
    """Results are written by their own `to_dict`, which differs a little from their fields."""
    schemas = specification["components"]["schemas"]
    for name in ("Judgement", "CheckedClaim", "Check"):
        schemas[name]["properties"]["format"] = {"type": "integer", "const": FORMAT}
    check = schemas["Check"]["properties"]
    del check["sources"]
    check["label"] = {"type": "string", "enum": [verdict.value for verdict in Verdict]}
    check["score"] = {"type": "number", "description": "That of the weakest claim."}
    specification["info"]["description"] = (
        f"A request may have {settings.max_body:,} bytes and take {settings.deadline:g} seconds. "
        f"The queue holds {settings.max_queue}, of which {settings.max_long_queue} may be long."
    )
    if settings.token:
        bearer = {"token": {"type": "http", "scheme": "bearer"}}
        specification["components"]["securitySchemes"] = bearer
        specification["security"] = [{"token": []}]
        specification["paths"]["/health"]["get"]["security"] = []
