"""Everything that can go wrong with stored things, one class for each cause."""

from ..core.errors import YatzyError, translatable


class StoreError(YatzyError):
    """Something could not be read or written."""


class DiskFull(StoreError):
    template = translatable("There is no room left on the disk for “{path}”.")


class ReadOnly(StoreError):
    template = translatable("“{path}” cannot be written, because it or its folder is read-only.")


class InUse(StoreError):
    template = translatable("“{path}” may be open in another program. Close it there, and try again.")


class NoSuchFolder(StoreError):
    template = translatable("“{path}” cannot be written, because its folder does not exist.")


class WriteFailed(StoreError):
    template = translatable("“{path}” could not be written. The system reported {code}.")


class NoSuchFile(StoreError):
    template = translatable("The file “{path}” does not exist.")


class NotAFile(StoreError):
    template = translatable("“{path}” is a folder or a device, not a file.")


class NoPermission(StoreError):
    template = translatable("You do not have permission to read “{path}”.")


class ReadFailed(StoreError):
    template = translatable("“{path}” could not be read. The system reported {code}.")


class TooLarge(StoreError):
    template = translatable("“{path}” is larger than 1 MB, which is too large for a game or for settings.")


class TooDeep(StoreError):
    template = translatable("The contents of “{path}” are nested too deeply.")


class EmptyFile(StoreError):
    template = translatable("The file “{path}” is empty.")


class NotJson(StoreError):
    template = translatable("“{path}” is cut short or is not valid JSON, at line {line}, column {column}.")


class RepeatedKey(StoreError):
    template = translatable("“{path}” gives two different values for “{key}”.")


class NotAGameFile(StoreError):
    template = translatable("“{path}” is not a Yatzy game file.")


class MissingField(StoreError):
    template = translatable("“{path}” lacks “{field}”.")


class BadField(StoreError):
    template = translatable("In “{path}”, the value of “{field}” is of the wrong kind.")


class LongId(StoreError):
    template = translatable("An id can have at most {limit} characters.")


class BadMove(StoreError):
    template = translatable("A move is either a roll of the dice, a score in one box or a change of seats.")


class BadJoin(StoreError):
    template = translatable("A newcomer takes the next seat in the list of players.")


class NotACardFile(StoreError):
    template = translatable("“{path}” is not a Yatzy card file.")


class BadHeld(StoreError):
    template = translatable("The dice held after the last move are illegal. {reason}")


class NewerFormat(StoreError):
    """Written by a later release. It is left exactly as it is."""


class NewerFile(NewerFormat):
    template = translatable(
        "“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it."
    )


class NewerKey(NewerFormat):
    template = translatable(
        "“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it."
    )


class NewerLibrary(NewerFormat):
    template = translatable(
        "The library “{path}” has a newer format (version {version}) and was left untouched. "
        "Games are not saved until you update Yatzy Desktop."
    )


class NewerSettings(NewerFormat):
    template = translatable(
        "The settings in “{path}” have a newer format (version {version}) and were left untouched. "
        "Preferences are not saved until you update Yatzy Desktop."
    )


class BadSetting(StoreError):
    template = translatable("The setting “{name}” cannot be {value}.")


class SettingsSetAside(StoreError):
    template = translatable(
        "The settings were damaged. What could be read was recovered, and the file is kept as “{path}”."
    )


class LibrarySetAside(StoreError):
    template = translatable(
        "The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}."
    )


class LibraryPartlyLost(LibrarySetAside):
    template = translatable(
        "The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. "
        "Lost: {lost}."
    )


class DamagedInPlace(StoreError):
    template = translatable("“{path}” is damaged, and what could be read of it is in use. {reason}")


class LibraryDamaged(StoreError):
    template = translatable("The library “{path}” is damaged.")


class LibraryRewritten(StoreError):
    template = translatable(
        "The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. "
        "No game was lost."
    )


class LibraryGone(StoreError):
    template = translatable(
        "The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. "
        "A backup can bring the earlier games back."
    )


class BeingRepaired(StoreError):
    template = translatable("The library is being repaired. Try again when that is done.")


class LibraryBusy(StoreError):
    template = translatable("The library “{path}” is being held by another program.")


class NoSuchPlayer(StoreError):
    template = translatable("That player is no longer in the library.")


class NameTaken(StoreError):
    template = translatable("There is already a player called “{name}”. Merge the two if they are the same.")


class AlreadySeated(StoreError):
    template = translatable("{name} is already at the table.")


class PlayersHaveMet(StoreError):
    template = translatable(
        "“{first}” and “{second}” have played in the same game, so they cannot be merged."
    )


class DifferentKinds(StoreError):
    template = translatable(
        "“{first}” and “{second}” cannot be merged: they are not both people or computers of one level."
    )


class NotABackup(StoreError):
    template = translatable("“{path}” is not a backup of a Yatzy library. Nothing was changed.")


class BackupTooLarge(StoreError):
    template = translatable(
        "“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, "
        "and {line} KB for a game. Nothing was changed."
    )


class BackupDamaged(StoreError):
    template = translatable("The backup “{path}” is damaged. Nothing was changed.")
