"""What the system's spreadsheets expect between the fields of a CSV file."""

import sys


def list_separator() -> str | None:
    """Only Windows has such a setting. Elsewhere spreadsheets go by the decimal sign, or ask."""
    if sys.platform == "win32":
        import ctypes

        user_default, list_item = None, 0x0C  # LOCALE_NAME_USER_DEFAULT, LOCALE_SLIST
        text = ctypes.create_unicode_buffer(8)
        if ctypes.windll.kernel32.GetLocaleInfoEx(user_default, list_item, text, len(text)):
            return text.value
    return None
