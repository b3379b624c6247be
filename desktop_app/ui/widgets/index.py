"""The type of the index that Qt hands to a model or a delegate."""

from typing import TypeAlias

from PySide6.QtCore import QModelIndex, QPersistentModelIndex

Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()  # the parent of a flat model's rows
