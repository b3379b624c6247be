"""The campaign file: its tables, revisions, codec and backups. The only package that speaks SQL."""
