"""Turn the text into the hypothesis at the least cost, after BIUTEE (Stern and Dagan 2011)."""
