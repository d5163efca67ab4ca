"""`calibrate` improves a bundle, and cannot ruin it."""

import shutil

import cv2
import pytest

import flawkit
from helpers import STORED, cli, contents, drawn_washers, write_image


def caught(bundle, washers):
    defective = [path for path in (washers / "test").iterdir() if "good" not in path.name]
    return sum(result.verdict == "fail" for result in flawkit.Inspector(bundle).inspect_many(defective))


def test_a_rate_or_a_hand_moves_the_threshold_and_short_data_is_said(own_bundle, good_image):
    strict, loose = (flawkit.calibrate(own_bundle, false_reject_rate=rate) for rate in ("0.1%", 0.3))
    assert loose.threshold < strict.threshold
    assert "cannot confirm" in strict.calibration.notes[0]
    assert not loose.calibration.notes
    assert cli("calibrate", own_bundle, "--threshold=-99").status == 0
    result = flawkit.Inspector(own_bundle).inspect(good_image)
    assert (result.verdict, bool(result.regions)) == ("fail", True)


def test_new_images_add_to_the_stored_scores_once(own_bundle, inspector, washers, tmp_path):
    before, folder = inspector.manifest, drawn_washers(tmp_path / "more", "good", 6)
    run = cli("calibrate", own_bundle, folder)
    good, defective = len(before.calibration.good) + 6, len(before.calibration.defective)
    after = flawkit.calibrate(own_bundle, folder)
    assert (len(after.calibration.good), len(after.calibration.defective)) == (good, defective)
    assert caught(own_bundle, washers) == 12
    for manifest in (before, after):
        effect = f"which rejects 0 of {good} stored good parts and catches {defective} of {defective} defective"
        assert f"{manifest.threshold:.4g}, {effect}" in run.out
    assert flawkit.Inspector(own_bundle).bundle.id in (own_bundle / "report.html").read_text()
    assert len(flawkit.calibrate(own_bundle, folder, replace=True).calibration.parts) == 6


def test_defects_that_are_called_good_are_named_and_move_nothing(own_bundle, inspector, tmp_path):
    for path in drawn_washers(tmp_path / "stains", "stain", 8).iterdir():
        write_image(tmp_path / "more/good" / path.name.replace("stain", "part"), cv2.imread(str(path)))
    manifest = flawkit.calibrate(own_bundle, tmp_path / "more")
    assert manifest.threshold == pytest.approx(inspector.manifest.threshold)
    assert "good/part0.png" in manifest.calibration.notes[-1]


def test_a_folder_of_defects_by_itself_is_not_taken_for_good_parts(own_bundle, inspector, tmp_path):
    figures = flawkit.evaluate(own_bundle, drawn_washers(tmp_path / "defect", "stain", 3)).figures
    assert (figures["escapes"]["of"], figures["false_rejects"]) == (3, None)
    manifest = flawkit.calibrate(own_bundle, tmp_path / "defect")
    assert len(manifest.calibration.defective) == len(inspector.manifest.calibration.defective) + 3


def test_the_checks_and_the_guard_come_first(own_bundle, tmp_path):
    before = contents(own_bundle)
    drawn_washers(tmp_path / "dark", "good", 6, change=lambda image: image // 10)
    assert "unlike the training images" in cli("calibrate", own_bundle, tmp_path / "dark").err
    (drawn_washers(tmp_path / "torn", "good", 6) / "good9.png").write_bytes(b"\x89PNG")
    assert "good9.png" in cli("calibrate", own_bundle, tmp_path / "torn").err
    assert contents(own_bundle) == before


def test_neither_test_nor_training_images_are_used(trained_bundle, washers, tmp_path):
    bundle = shutil.copytree(trained_bundle, tmp_path / "washer")
    before, after = flawkit.Inspector(bundle).manifest, flawkit.calibrate(bundle, washers)
    assert sorted(part.scores for part in after.calibration.parts) == sorted(
        part.scores for part in before.calibration.parts
    )


def test_one_wild_good_image_is_named_in_training_and_does_not_drag_the_threshold(spots, few_washers, tmp_path):
    good = [f"{path},good" for path in sorted(few_washers.glob("train/*good.png"))]
    wild = (
        drawn_washers(
            tmp_path, "good", 1, change=lambda image: cv2.circle(image.copy(), (112, 50), 20, (255, 0, 255), -1)
        )
        / "good0.png"
    )
    rows = [f"{row},{'val' if index < 12 else 'train'}" for index, row in enumerate(good)]
    manifests = []
    for name, table in (("clean", rows), ("dirty", [*rows, f"{wild},good,val"])):
        (tmp_path / f"{name}.csv").write_text("\n".join(["image,label,split", *table]))
        manifests.append(flawkit.train(tmp_path / f"{name}.csv", tmp_path / name, **spots).manifest)
    assert manifests[1].threshold == pytest.approx(manifests[0].threshold)
    assert "good0.png" in manifests[1].calibration.notes[-1]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_bundle_keeps_its_scores_when_it_is_calibrated(version, tmp_path):
    bundle = shutil.copytree(STORED / f"format-{version}", tmp_path / "old")
    before = flawkit.Inspector(bundle).manifest
    after = flawkit.calibrate(bundle, false_reject_rate="5%")
    assert after.calibration.parts == before.calibration.parts != []
    assert flawkit.Inspector(bundle).inspect(STORED / "format-1/stain.png").verdict == "fail"
