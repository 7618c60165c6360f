"""The icon in the containers that Windows and macOS want."""

from PIL import Image

from facts import BUILD, COMMAND
from yatzy_desktop import assets


def pack(extension, sizes):
    *smaller, largest = [Image.open(assets.icon(size)) for size in sizes]
    path = BUILD / f"{COMMAND}.{extension}"
    path.parent.mkdir(exist_ok=True)
    largest.save(path, sizes=[(size, size) for size in sizes], append_images=smaller)
    return path
