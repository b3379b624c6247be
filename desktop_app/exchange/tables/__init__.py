"""Tables of characters or gear: text files, workbooks and pasted rows, in and out."""
