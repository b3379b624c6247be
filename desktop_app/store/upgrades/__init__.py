"""The format's versions. Each step takes a campaign's raw tables from one version to the next."""

from collections.abc import Callable

from sqlalchemy import Connection


def _to_2(connection: Connection) -> None:
    from desktop_app.store.upgrades.to_2 import upgrade  # only when needed, for a quick start

    upgrade(connection)


STEPS: list[Callable[[Connection], None]] = [_to_2]


def format_version() -> int:
    return 1 + len(STEPS)


def upgrade(connection: Connection) -> None:
    """In the caller's transaction, so that a campaign is never left between two versions."""
    version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    for step in STEPS[version - 1 :]:
        step(connection)
    connection.exec_driver_sql(f"PRAGMA user_version = {format_version()}")
