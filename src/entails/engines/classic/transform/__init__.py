"""Turn the text into the hypothesis at the least cost, after BIUTEE (Stern and Dagan 2011)."""

from entails.engines.classic.transform.engine import Transform

__all__ = ["Transform"]
