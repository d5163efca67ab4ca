import json
import shutil
import subprocess
import time

import pytest

from flawkit import FlawkitError
from flawkit.line.watch import HotFolder
from helpers import COMMAND, wait_for


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def verdicts(hot):
    return [evidence.result.verdict for _ in range(2) for evidence in hot.poll()]


def test_a_file_is_judged_when_complete_and_again_when_rewritten(inspector, folder, good_image, pit_image, tmp_path):
    hot = HotFolder(inspector, folder, tmp_path / "log", settle=0)
    (folder / "a.png").write_bytes(good_image.read_bytes()[:5000])
    assert verdicts(hot) == []
    shutil.copyfile(good_image, folder / "a.png")
    assert (verdicts(hot), verdicts(hot)) == (["pass"], [])
    shutil.copyfile(pit_image, folder / "a.png")
    assert verdicts(hot) == ["fail"]


def test_a_file_that_is_never_completed_is_one_error(inspector, folder, tmp_path):
    hot = HotFolder(inspector, folder, tmp_path / "log", settle=0, patience=0.2)
    (folder / "a.png").touch()
    assert wait_for(lambda: verdicts(hot)) == ["error"]
    time.sleep(0.3)
    assert verdicts(hot) == []


def test_another_file_is_not_taken_for_the_log(inspector, folder, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(FlawkitError, match="not a flawkit log"):
        HotFolder(inspector, folder, tmp_path / "notes")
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
