"""The cache of compiled graphs changes no result, whatever state it is in."""

from pathlib import Path

import openvino as ov
import pytest

import flawkit

STORED = Path(__file__).parent / "stored" / "format-1"


def score():
    return flawkit.Inspector(STORED).inspect(STORED / "stain.png").score


def test_a_second_start_compiles_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("FLAWKIT_CACHE", str(tmp_path))
    first = score()
    monkeypatch.setattr(ov.Core, "compile_model", None)
    assert score() == first


def test_a_damaged_entry_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setenv("FLAWKIT_CACHE", str(tmp_path))
    first = score()
    (entry,) = tmp_path.iterdir()
    whole = entry.read_bytes()
    damaged = whole[:2000] + bytes(4000) + whole[6000:]
    entry.write_bytes(damaged)
    assert (score(), entry.read_bytes() == damaged) == (first, False)


@pytest.mark.parametrize("folder", ["", "file/cache"])
def test_it_may_be_off_or_unwritable(folder, tmp_path, monkeypatch):
    expected = score()
    (tmp_path / "file").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FLAWKIT_CACHE", folder)
    assert (score(), [path.name for path in tmp_path.iterdir()]) == (expected, ["file"])


def test_old_entries_go_and_other_files_stay(tmp_path, monkeypatch):
    monkeypatch.setenv("FLAWKIT_CACHE", str(tmp_path))
    for name in ["mine.compiled", *(f"{index:064x}.compiled" for index in range(30))]:
        (tmp_path / name).touch()
    score()
    assert ((tmp_path / "mine.compiled").exists(), len(list(tmp_path.iterdir()))) == (True, 25)
