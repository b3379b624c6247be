"""The tables of a campaign. Released campaigns hold them: any change needs a step in `upgrades`."""

from sqlmodel import Field, SQLModel


class _Table(SQLModel):
    # A table's rows are never validated, so the schema that pydantic would build is never needed.
    model_config = SQLModel.model_config | {"defer_build": True}


class Setting(_Table, table=True):
    key: str = Field(primary_key=True)
    value: str  # JSON


class Document(_Table, table=True):
    """Something with a history of its own: a character, an encounter, a game's house rules or library."""

    id: str = Field(primary_key=True)
    kind: str = Field(index=True)
    system: str
    head: int  # the revision in force
    top: int  # the last revision; above the head if there is something to redo
    stamp: int  # drawn afresh at each change, so that another process's is noticed, even after a restore
    binned: float | None = None  # when, in seconds since 1970


class Revision(_Table, table=True):
    document: str = Field(primary_key=True, foreign_key="document.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    made: float
    heading: str  # JSON: what a listing shows, so that it decodes no body
    action: str  # JSON: the name of the step that led here
    merge: str = ""
    blobs: str = ""  # the digests that the body refers to, with spaces between
    body: bytes  # compressed JSON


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


class Mark(_Table, table=True):
    """A fact about a document that holds from one revision on, and so is undone with it."""

    document: str = Field(primary_key=True, foreign_key="document.id", ondelete="CASCADE")
    word: str = Field(primary_key=True)
    revision: int
