"""The notebook's pages: their Markdown, their links, and what they have for the players."""
