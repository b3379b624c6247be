"""The heroes between fights."""
