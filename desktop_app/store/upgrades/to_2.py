"""From format 1 to format 2."""

from sqlalchemy import Connection

from desktop_app.store.upgrades.bodies import convert_bodies
from desktop_app.store.upgrades.converters import CONVERTERS


def upgrade(connection: Connection) -> None:
    convert_bodies(connection, CONVERTERS, lambda _document, _revision: {})
