"""Giving back the room of what no undo can reach."""

from collections.abc import Iterable

from sqlmodel import Session, col, delete, select

from desktop_app.store import history
from desktop_app.store.tables import Blob, Revision


def keep_ends(session: Session, document_ids: Iterable[str]) -> None:
    """Of what these documents have been, keep only the first revision and the head."""
    for document_id in document_ids:
        if document := history.find(session, document_id):
            history.forget_before(session, document, document.head)


def sweep_blobs(session: Session) -> None:
    used = {
        digest for digests in session.exec(select(Revision.blobs).distinct()) for digest in digests.split()
    }
    for digest in set(session.exec(select(Blob.digest))) - used:
        session.exec(delete(Blob).where(col(Blob.digest) == digest))
