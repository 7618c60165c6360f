"""The macOS app's description, and its disk image."""

import shutil

from bundle import icons
from facts import (
    BUILD,
    COMMAND,
    DIST,
    EXTENSION,
    IDENTIFIER,
    LANGUAGES,
    MACHINE,
    MIME_TYPE,
    NAME,
    TEXTS,
    VERSION,
    run,
)


def icon():
    return icons.pack("icns", (16, 32, 64, 128, 256, 512))


def info():
    """What Info.plist says beyond PyInstaller's defaults."""
    game = f"{IDENTIFIER}.game"
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": LANGUAGES,
        "LSApplicationCategoryType": "public.app-category.dice-games",
        "LSMinimumSystemVersion": "15.4",  # see docs/packaging.md
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": TEXTS["document"]["en"],
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": f"{COMMAND}.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [game],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": game,
                "UTTypeDescription": TEXTS["document"]["en"],
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [EXTENSION],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def build(app):
    folder = BUILD / "dmg"
    shutil.rmtree(folder, ignore_errors=True)
    run("ditto", app, folder / app.name)  # keeps the links and the signature
    (folder / "Applications").symlink_to("/Applications")
    path = DIST / f"{COMMAND}-{VERSION}-macos-{MACHINE}.dmg"
    run("hdiutil", "create", "-ov", "-volname", NAME, "-srcfolder", folder, "-format", "ULMO", path)
    return path
