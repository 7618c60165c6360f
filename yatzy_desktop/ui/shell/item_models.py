"""What the item models share."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

# Qt.ItemDataRole's numbers. Importing `Qt` builds every enumeration in it, which would slow the start.
DISPLAY_ROLE, USER_ROLE = 0, 256
