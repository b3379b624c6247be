"""What everything else builds on: text, errors, scores, validation and limits."""
