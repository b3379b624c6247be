"""The rules reference, and the tables that it shares with paper and the tools."""
