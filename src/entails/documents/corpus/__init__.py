"""A one-file index of many documents, and the search in it for evidence about a hypothesis."""
