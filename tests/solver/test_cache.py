import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver import TableCache, bonus_chance, cache, exact, win_chances
from yatzy_desktop.solver.workers import one_at_a_time

RULES = Rules.nordic(forced_order=True)
OTHER = Rules.nordic(forced_order=True, chance=False)


def builds(table_cache, rules=RULES):
    """Whether getting these rules takes a build."""
    reports = []
    assert table_cache.get(rules, reports.append).rules == rules
    return bool(reports)


def answers(strategy):
    card = Scorecard(RULES)
    return (
        strategy.rank(card, (1, 1, 2, 3, 4), 2),
        bonus_chance(strategy, card),
        win_chances(strategy, [card, card], 0, (1, 1, 2, 3, 4), 2),
    )


def test_a_stored_table_gives_the_same_answers_without_any_solving(tmp_path, monkeypatch):
    built = answers(TableCache(tmp_path / "new").get(RULES))
    monkeypatch.delattr(exact, "induce")
    monkeypatch.delattr(exact, "find_spreads")
    assert answers(TableCache(tmp_path / "new").get(RULES)) == built


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: b"x" + content[1:],
        lambda content: content[:99999] + bytes([content[99999] ^ 1]) + content[100000:],
    ],
    ids=["empty", "cut short", "header", "one bit"],
)
def test_a_damaged_table_is_rebuilt(tmp_path, damage):
    table_cache = TableCache(tmp_path)
    table_cache.get(RULES)
    (path,) = tmp_path.iterdir()
    intact = path.read_bytes()
    path.write_bytes(damage(intact))
    assert builds(table_cache)
    assert path.read_bytes() == intact


def test_no_flipped_bit_anywhere_in_a_file_is_believed(tmp_path):
    path, arrays = tmp_path / "small.table", [np.arange(6000, dtype=np.float32).reshape(-1, 2), np.arange(3)]
    cache.write_arrays(path, arrays)
    intact = path.read_bytes()
    body = intact.index(arrays[0].tobytes())
    for place in [*range(body + 1), *range(body + arrays[0].nbytes - 1, len(intact))]:
        with path.open("r+b") as file:
            file.write(intact[:place] + bytes([intact[place] ^ 1]))
        read = [(array.dtype, array.shape, array.tobytes()) for array in cache.read_arrays(path)]
        assert read in ([], [(array.dtype, array.shape, array.tobytes()) for array in arrays])


def test_a_table_of_other_rules_is_not_believed(tmp_path):
    TableCache(tmp_path).get(OTHER)
    (path,) = tmp_path.iterdir()
    path.rename(path.with_name(path.name.replace(OTHER.key, RULES.key)))
    assert builds(TableCache(tmp_path))


def test_an_own_card_keeps_its_table_when_renamed_but_not_when_reordered(tmp_path):
    lower = [{"box": "chance", "count": "all"}, {"box": "one_pair", "alike": [2], "plus": 9}]
    card = {"name": "../a: *b?", "lower": lower}
    assert builds(TableCache(tmp_path), Rules.own(card))
    assert not builds(TableCache(tmp_path), Rules.own(card | {"name": "Ours"}))
    assert builds(TableCache(tmp_path), Rules.own(card | {"lower": lower[::-1]}))


def test_another_solver_version_builds_its_own_table(tmp_path, monkeypatch):
    TableCache(tmp_path).get(RULES)
    monkeypatch.setattr(cache, "VERSION", cache.VERSION + 1)
    assert builds(TableCache(tmp_path))


def test_the_size_limit_drops_the_table_unused_for_longest_and_no_foreign_file(tmp_path):
    TableCache(tmp_path).get(RULES)
    (old,) = tmp_path.iterdir()
    limit = old.stat().st_size + 1
    leftover, foreign = tmp_path / "crashed.table-part", tmp_path / "notes.txt"
    for path in (old, leftover, foreign):
        path.touch()
        os.utime(path, (1e9, 1e9))
    TableCache(tmp_path, limit).get(OTHER)
    assert (old.exists(), leftover.exists(), foreign.exists()) == (False, False, True)
    assert not builds(TableCache(tmp_path, limit), OTHER)


def test_a_directory_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert builds(TableCache(tmp_path / "file" / "tables"))


def test_a_cancelled_build_stores_nothing(tmp_path):
    def cancel(done):
        if done > 0.9:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        TableCache(tmp_path).get(RULES, cancel)
    assert not list(tmp_path.iterdir())


def test_threads_that_ask_at_once_share_one_build(tmp_path, monkeypatch):
    build, built = exact.induce, []
    monkeypatch.setattr(exact, "induce", lambda *given, **named: built.append(1) or build(*given, **named))
    with ThreadPoolExecutor(3) as pool:
        first, *others = map(answers, pool.map(TableCache(tmp_path).get, [RULES] * 3))
    assert (built, others) == ([1], [first] * 2)


def test_a_build_that_waits_for_other_long_work_can_be_cancelled(tmp_path):
    def cancel(_done):
        raise InterruptedError

    with one_at_a_time(None), ThreadPoolExecutor(1) as pool, pytest.raises(InterruptedError):
        pool.submit(TableCache(tmp_path).get, RULES, cancel).result()
