"""The tables of a campaign. Released campaigns hold them: any change needs a step in `upgrades`."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class _Table(SQLModel):
    # A table's rows are never validated, so the schema that pydantic would build is never needed.
    model_config = SQLModel.model_config | {"defer_build": True}


class Setting(_Table, table=True):
    key: str = Field(primary_key=True)
    value: str  # JSON


class Document(_Table, table=True):
    """Something that has revisions: a character, an encounter, a game's house rules or library."""

    id: str = Field(primary_key=True)
    kind: str = Field(index=True)
    system: str
    head: int  # the revision in force
    top: int  # the last revision; above the head if there is something to redo
    stamp: int  # drawn afresh at each change, so that another process's is noticed, even after a restore
    binned: float | None = None  # when, in seconds since 1970


class Step(_Table, table=True):
    """All that one transaction changed. Deleting its row makes it final."""

    __table_args__ = (Index("ix_step_roster", "roster", "undone", "moved"), {"sqlite_autoincrement": True})

    id: int = Field(primary_key=True)
    action: str  # JSON: its name
    merge: str = ""  # the next change to its document joins it, if it has the same word
    roster: bool = False  # a deletion, a restore or an import
    undone: bool = False
    moved: int = Field(index=True)  # a count that tells when it was last done, undone or redone


class Revision(_Table, table=True):
    """A document's value is its latest body, with the amendments of the revisions after that one."""

    document: str = Field(primary_key=True, foreign_key="document.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    step: int | None = Field(default=None, index=True, foreign_key="step.id", ondelete="SET NULL")
    made: float
    binned: bool = False
    heading: str  # JSON: what a listing shows, so that it decodes no body
    blobs: str = ""  # the digests that the body refers to, with spaces between
    amendment: str | None = None  # JSON: a small change, such as a typed die
    body: bytes | None = None  # compressed JSON


class Blob(_Table, table=True):
    """A sheet, a portrait or a set of house rules, stored once however many revisions hold it."""

    digest: str = Field(primary_key=True)
    body: bytes  # compressed JSON


class LogRun(_Table, table=True):
    """The log entries that one change wrote, from `start` up to `stop`. They outlive a pruned revision."""

    id: int | None = Field(default=None, primary_key=True)
    document: str = Field(index=True, foreign_key="document.id", ondelete="CASCADE")
    revision: int
    start: int
    stop: int
    body: bytes  # compressed JSON


class Fact(_Table, table=True):
    """What the app wrote in the journal. Of the rows of one key, the last whose step is not undone holds."""

    id: int | None = Field(default=None, primary_key=True)
    key: str = Field(index=True)
    step: int | None = Field(default=None, index=True, foreign_key="step.id", ondelete="SET NULL")
    # None if this row withdraws the fact.
    entry: str | None = Field(default=None, index=True, foreign_key="document.id", ondelete="SET NULL")
    body: str  # JSON
    night: int | None = None  # the ordinal of the date on which it happened
