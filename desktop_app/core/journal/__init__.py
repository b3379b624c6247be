"""The journal: what the GM writes of an evening, and the facts that the app adds."""
