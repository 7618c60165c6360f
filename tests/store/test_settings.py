import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.faults import contents, disk_limited_to, ordinary_users_folder, read_only
from yatzy_desktop.store import errors
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.store.settings import Geometry, Seat, Settings, SettingsFile


def loaded(folder, text):
    (folder / "settings.json").write_text(text)
    return SettingsFile(folder)


def test_a_first_start_has_defaults_and_writes_nothing(tmp_path):
    file = SettingsFile(tmp_path / "new")
    assert (file.settings, file.problem, list(tmp_path.iterdir())) == (Settings(), None, [])


def test_changes_come_back_with_their_types(tmp_path):
    changes = {"seats": (Seat("Åsa"), Seat("Bo", "expert")), "window": Geometry(-5, 0, 900, 620, True)}
    SettingsFile(tmp_path / "new").update(**changes, muted=True, hints_seen=["roll"])
    assert SettingsFile(tmp_path / "new").settings == Settings(**changes, muted=True, hints_seen=("roll",))


@pytest.mark.parametrize("change", [{"theme": "pink"}, {"volume": 101}, {"rules": "poker"}, {"colour": 1}])
def test_a_bad_change_changes_nothing(tmp_path, change):
    file = SettingsFile(tmp_path)
    with pytest.raises(errors.BadSetting):
        file.update(muted=True, **change)
    assert file.settings == Settings()


@pytest.mark.parametrize(
    ("change", "version"),
    [({"real_dice": True}, 1), ({"rules": "maxi"}, 2), ({"seats": [Seat(name) for name in "ABCDEFG"]}, 2)],
)
def test_settings_that_a_reader_of_version_one_would_take_for_damaged_are_version_two(
    tmp_path, change, version
):
    SettingsFile(tmp_path).update(**change)
    assert json.loads((tmp_path / "settings.json").read_text())["version"] == version


def test_names_stay_as_they_were_written(tmp_path):
    looks = {"aunt may": (1, "cat"), "aunt_may": (2, "dog"), "ann-sofie": (3, "fish")}
    file = loaded(tmp_path, json.dumps({"Looks": looks, "Text Scale": 130}))
    assert (file.settings, file.problem) == (Settings(looks=looks, text_scale=130), None)


@given(st.dictionaries(st.text(max_size=40), st.tuples(st.integers(0, 7), st.just("cat")), max_size=5))
def test_any_names_come_back(tmp_path_factory, looks):
    folder = tmp_path_factory.mktemp("settings")
    SettingsFile(folder).update(looks=looks)
    assert SettingsFile(folder).settings.looks == looks


@pytest.mark.parametrize(("reduced", "animation"), [("true", "off"), ("false", "fast")])
def test_reduced_motion_opens_as_no_animation(tmp_path, reduced, animation):
    file = loaded(tmp_path, f'{{"version": 2, "animation": "fast", "reduced_motion": {reduced}}}')
    assert (file.settings, file.problem) == (Settings(animation=animation), None)
    file.update(animation="slow")
    assert SettingsFile(tmp_path).settings.animation == "slow"


def test_unknown_keys_survive(tmp_path):
    loaded(tmp_path, '{"version": 1, "felt": {"colour": "red"}}').update(volume=5)
    assert json.loads((tmp_path / "settings.json").read_text())["felt"] == {"colour": "red"}


@pytest.mark.parametrize(
    "text",
    [
        '{"theme": "dark", "volume": "loud", "seats": [{"name": ""}], "muted": true}',
        '{"theme": "dark", "muted": true, "seats": [{"na',
        '\0\0\0"theme": "dark",\0"muted": true}',
    ],
)
def test_damage_is_set_aside_and_the_rest_recovered(tmp_path, text):
    file = loaded(tmp_path, text)
    assert file.problem.values["path"].read_text() == text
    again = SettingsFile(tmp_path)
    assert file.settings == again.settings == Settings(theme="dark", muted=True)
    assert again.problem is None


def test_newer_settings_are_never_written(tmp_path):
    file = loaded(tmp_path, '{"version": 4, "theme": {"day": "light"}}')
    before = contents(tmp_path)
    file.update(theme="dark")
    assert isinstance(file.problem, errors.NewerSettings)
    assert (file.settings.theme, contents(tmp_path)) == ("dark", before)


def test_a_change_applies_on_a_full_disk_and_is_written_later(tmp_path):
    file = SettingsFile(tmp_path)
    with disk_limited_to(0), pytest.raises(errors.DiskFull):
        file.update(volume=5)
    assert file.settings.volume == 5
    file.flush()
    assert SettingsFile(tmp_path).settings.volume == 5


def test_damage_in_a_read_only_folder_is_set_aside_once_it_can_be():
    with ordinary_users_folder() as folder:
        (folder / "settings.json").write_text('{"volume": 5,')
        with read_only(folder):
            file = SettingsFile(folder)
        assert isinstance(file.problem, errors.DamagedInPlace)
        file.update(muted=True)
        assert b'{"volume": 5,' in contents(folder).values()
        assert SettingsFile(folder).settings == Settings(volume=5, muted=True)


def test_a_data_dir_holds_everything(tmp_path):
    paths = Paths.under(tmp_path)
    assert paths.data == tmp_path
    assert all(folder.is_relative_to(tmp_path) for folder in vars(paths).values())
    assert all("yatzy-desktop" in folder.parts for folder in vars(Paths.for_user()).values())
