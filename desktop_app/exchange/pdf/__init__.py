"""Characters that come back in a PDF: a filled form, or the file that a printed sheet carries."""

import re


def is_pdf(name: str, content: bytes) -> bool:
    return name.lower().endswith(".pdf") or bool(re.match(rb"\s*%PDF-\d", content[:1024]))
