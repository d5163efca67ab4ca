"""The hot folder."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import cv2
import pytest

import flawkit
from flawkit import FlawkitError
from flawkit.line.watch import scanner
from flawkit.line.watch.folder import HotFolder
from flawkit.line.watch.log import judged_in
from helpers import COMMAND, wait_for


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


@pytest.fixture
def verdicts(inspector):
    return lambda hot: [item.frame.examined_by(inspector).result.verdict for _ in range(2) for item in hot.poll()]


def test_a_file_is_judged_when_complete_and_again_when_rewritten(verdicts, folder, good_image, pit_image):
    hot = HotFolder(folder, {}, settle=0)
    (folder / "a.png").write_bytes(good_image.read_bytes()[:5000])
    assert verdicts(hot) == []
    shutil.copyfile(good_image, folder / "a.png")
    assert (verdicts(hot), verdicts(hot)) == (["pass"], [])
    shutil.copyfile(pit_image, folder / "a.png")
    assert verdicts(hot) == ["fail"]


def test_a_file_that_is_never_completed_is_one_error(verdicts, folder):
    hot = HotFolder(folder, {}, settle=0, patience=0.2)
    (folder / "a.png").touch()
    assert wait_for(lambda: verdicts(hot)) == ["error"]
    time.sleep(0.3)
    assert verdicts(hot) == []


def test_a_frame_that_is_replaced_or_removed_before_its_turn_is_an_error(verdicts, folder, good_image, pit_image):
    hot, seen = HotFolder(folder, {}, settle=60), []
    for second, image in enumerate((pit_image, pit_image, good_image)):
        os.utime(shutil.copyfile(image, folder / "a.png"), (second, second))
        seen += verdicts(hot)
    shutil.copyfile(pit_image, folder / "b.png")
    shutil.copyfile(good_image, folder / "temporary.png")
    seen += verdicts(hot)
    (folder / "b.png").unlink()
    (folder / "temporary.png").rename(folder / "c.png")
    hot.settle = 0
    assert seen + verdicts(hot) + verdicts(hot) == ["error", "error", "error", "pass", "pass"]


def test_a_reserved_file_that_fills_up_is_one_frame(verdicts, folder, good_image, tmp_path):
    hot, content = HotFolder(folder, {}, settle=60), cv2.imencode(".bmp", cv2.imread(str(good_image)))[1].tobytes()
    for second, written in enumerate((2000, 90_000, len(content))):
        (folder / "a.bmp").write_bytes(content[:written].ljust(len(content), b"\0"))
        os.utime(folder / "a.bmp", (second, second))
        assert verdicts(hot) == []
    hot.settle = 0
    assert verdicts(hot) == ["pass"]


def test_parts_are_judged_as_they_came(folder, good_image):
    for second, name in enumerate("cab"):
        os.utime(shutil.copyfile(good_image, folder / f"{name}.png"), (second, second))
    hot = HotFolder(folder, {}, settle=0)
    assert [item.name for _ in range(3) for item in hot.poll()] == ["c.png", "a.png", "b.png"]


def test_what_is_away_for_a_moment_is_said_and_not_judged_twice(verdicts, folder, good_image, tmp_path, caplog):
    hot = HotFolder(folder, {}, settle=0)
    (folder / "day").mkdir()
    shutil.copy(good_image, folder / "day")
    assert verdicts(hot) == ["pass"]
    for away in (folder / "day", folder):
        away.rename(tmp_path / "away")
        assert (verdicts(hot), bool(hot.problem)) == ([], away == folder)
        (tmp_path / "away").rename(away)
        assert (verdicts(hot), hot.problem) == ([], None)
    assert "is gone" in caplog.text


def test_a_locked_file_is_judged_as_soon_as_it_is_free(verdicts, folder, good_image, monkeypatch):
    def locked(path):
        raise PermissionError(13, "in use")

    hot = HotFolder(folder, {}, settle=0)
    shutil.copy(good_image, folder)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", locked)
        assert verdicts(hot) == []
    assert verdicts(hot) == ["pass"]


def test_a_look_does_not_grow_with_the_judged_files_and_still_finds_a_rewritten_one(
    verdicts, folder, good_image, monkeypatch
):
    for number in range(3000):
        (folder / f"{number}.png").touch()
    hot = HotFolder(folder, {path.name: scanner.stamp_of(path) for path in folder.iterdir()}, settle=0)
    looked_at, stamp_of = [], scanner.stamp_of
    monkeypatch.setattr(scanner, "stamp_of", lambda path: looked_at.append(path) or stamp_of(path))
    shutil.copyfile(good_image, folder / "new.png")
    assert (verdicts(hot), len(looked_at) < 500) == (["pass"], True)
    shutil.copyfile(good_image, folder / "1500.png")
    assert [verdict for _ in range(20) for verdict in verdicts(hot)] == ["pass"]


def test_another_file_is_not_taken_for_the_log(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(FlawkitError, match="not a flawkit log"):
        judged_in(tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_once_only_across_a_kill_and_a_torn_line(bundle, folder, good_image, pit_image, tmp_path):
    log = tmp_path / "log.jsonl"
    for source in (good_image, pit_image):
        shutil.copy(source, folder)
        with subprocess.Popen(
            [*COMMAND, "inspect", bundle, folder, "--watch", "--log", log], stdout=subprocess.PIPE, text=True
        ) as process:
            first = process.stdout.readline()
            process.kill()
        assert source.name in first
        with log.open("a") as file:
            file.write('{"image": "tor')
    assert [json.loads(line)["verdict"] for line in log.read_text().splitlines()[::2]] == ["pass", "fail"]


def test_it_follows_a_new_threshold_and_outlives_overlays_that_cannot_be_written(
    own_bundle, folder, good_image, tmp_path
):
    (tmp_path / "taken").touch()
    command = [
        *COMMAND,
        "inspect",
        own_bundle,
        folder,
        "--watch",
        "--log",
        tmp_path / "log",
        "--overlays",
        tmp_path / "taken",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        lines = []
        for name in ("a.png", "b.png"):
            shutil.copy(good_image, folder / name)
            lines.append(process.stdout.readline())
            flawkit.calibrate(own_bundle, threshold=-99)
        process.kill()
        assert ([line[:4] for line in lines], "overlay of a.png" in process.stderr.read()) == (["pass", "fail"], True)
