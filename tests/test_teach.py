"""Teaching from photos with no masks."""

import io
import shutil
from collections import Counter

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.bundle.manifest import KnownImage, Remembered
from flawkit.calibration import memory
from flawkit.demo import washers as drawn
from flawkit.imaging.images import read_image
from helpers import cli, contents, drawn_washers, write_image


def washer(seed, fault="good"):
    return drawn.draw(np.random.default_rng([9, seed]), fault).image


def with_faint_ring(seed):
    image, angle = washer(seed), 0.7 * seed
    ring = cv2.circle(
        np.zeros(image.shape, np.uint8), (int(112 + 65 * np.cos(angle)), int(112 + 65 * np.sin(angle))), 7, (7,) * 3, 2
    )
    return cv2.subtract(image, ring)


def save(folder, images):
    for index, image in enumerate(images):
        write_image(folder / f"{index}.png", image[..., ::-1])
    return folder


def failing(bundle, images):
    return sum(result.verdict == "fail" for result in flawkit.Inspector(bundle).inspect_many(images))


def test_a_few_unmasked_defects_teach_their_kind_and_other_kinds_are_still_caught(teachable, tmp_path):
    rings, stains, good = (
        [make(seed) for seed in range(100, 120)] for make in (with_faint_ring, lambda s: washer(s, "stain"), washer)
    )
    before = failing(teachable, rings)
    run = cli("teach", teachable, save(tmp_path / "lesson/defect/ring", map(with_faint_ring, range(8))).parent.parent)
    assert (run.status, "0 good and 8 defective" in run.out, "of 8 defective ones" in run.out) == (0, True, True), (
        run.err
    )
    assert failing(teachable, rings) >= before + 4
    assert (failing(teachable, stains), failing(teachable, good) <= 2) == (20, True)
    assert failing(teachable, sorted(tmp_path.glob("lesson/*/*/*"))) == 8
    named = [result.regions[0].type for result in flawkit.Inspector(teachable).inspect_many(rings) if result.regions]
    assert named.count("ring") > len(named) / 2


def test_a_new_batch_passes_once_five_of_it_are_taught(teachable, tmp_path):
    def copper(seed, fault="good"):
        return (washer(seed, fault) * (1.0, 0.72, 0.7)).astype(np.uint8)

    batch = [copper(seed) for seed in range(100, 120)]
    assert sum(result.verdict == "pass" for result in flawkit.Inspector(teachable).inspect_many(batch)) == 0
    lessons = [flawkit.teach(teachable, save(tmp_path / str(n) / "good", map(copper, range(n)))) for n in (1, 5)]
    assert ["parts like them" in str(lesson.notes) for lesson in lessons] == [True, False]
    assert sum(result.verdict == "pass" for result in flawkit.Inspector(teachable).inspect_many(batch)) >= 18
    assert failing(teachable, [make(seed, "stain") for seed in range(200, 205) for make in (copper, washer)]) == 10


def test_a_new_print_passes_a_few_pixels_from_where_it_was_taught(teachable, tmp_path, monkeypatch):
    def printed(seed, play=0, fault="good"):
        place = np.add((92, 62), np.random.default_rng(seed).integers(-play, play + 1, 2))
        return cv2.putText(washer(seed, fault), "A7", place.tolist(), cv2.FONT_HERSHEY_SIMPLEX, 0.8, (30, 30, 30), 2)

    batch, lesson = [printed(seed, 4) for seed in range(100, 130)], save(tmp_path / "good", map(printed, range(3)))
    without_copies = shutil.copytree(teachable, tmp_path / "without")
    assert flawkit.teach(teachable, lesson).detail == "3 good and 0 defective images"
    monkeypatch.setattr(memory, "COPIED_IMAGES", 0)
    flawkit.teach(without_copies, lesson)
    assert failing(teachable, batch) + 5 <= failing(without_copies, batch)
    assert failing(teachable, [printed(seed, 4, "stain") for seed in range(200, 210)]) == 10


def test_small_lessons_give_what_one_large_one_gives(teachable, tmp_path):
    at_once = shutil.copytree(teachable, tmp_path / "at-once")
    for number, (fault, label) in enumerate([("pit", "defect"), ("good", "good"), ("scratch", "defect")]):
        drawn_washers(tmp_path / "all" / label / fault, fault, 3, seed=number)
        flawkit.teach(teachable, tmp_path / "all")
    flawkit.teach(at_once, tmp_path / "all")
    one, other = (flawkit.Inspector(folder).inspect(washer(1, "pit")) for folder in (teachable, at_once))
    assert (one.score, one.threshold) == pytest.approx((other.score, other.threshold), rel=1e-3)
    assert "nothing new to learn" in cli("teach", teachable, tmp_path / "all").err


def test_another_label_replaces_the_first(teachable, tmp_path):
    image = with_faint_ring(3)
    for label, verdict in (("defect", "fail"), ("good", "pass"), ("defect", "fail")):
        lesson = flawkit.teach(teachable, save(tmp_path / label, [image]))
        assert lesson.inspector.inspect(image).verdict == verdict
        assert [part.label for part in lesson.manifest.calibration.parts[50:]] == [label]
        assert {image.label for image in lesson.manifest.detectors[0].memory if image.lesson} == {label}
    for label in ("good", "defect"):
        save(tmp_path / "both" / label, [image])
    assert "two labels" in cli("teach", teachable, tmp_path / "both").err


def test_a_mask_says_which_of_two_marks_is_the_defect(teachable, tmp_path):
    for index in range(6):
        image = cv2.circle(with_faint_ring(index), (112, 180), 4, (20, 20, 20), -1)
        ring = cv2.absdiff(with_faint_ring(index), washer(index)).max(2) > 0
        write_image(tmp_path / f"lesson/defect/{index}.png", image[..., ::-1])
        write_image(tmp_path / f"lesson/defect/{index}_mask.png", ring * np.uint8(255))
    rings, unmasked = (
        [with_faint_ring(seed) for seed in range(100, 120)],
        shutil.copytree(teachable, tmp_path / "unmasked"),
    )
    flawkit.teach(teachable, tmp_path / "lesson")
    for mask in tmp_path.glob("lesson/*/*_mask.png"):
        mask.unlink()
    flawkit.teach(unmasked, tmp_path / "lesson")
    assert failing(teachable, rings) >= failing(unmasked, rings) + 3


def test_a_lesson_that_lets_a_known_defect_escape_names_it_and_asks(teachable, tmp_path, monkeypatch):
    defect = washer(1, "pit")
    flawkit.teach(teachable, save(tmp_path / "defect", [defect]))
    retakes = [cv2.add(defect, np.random.default_rng(seed).integers(0, 2, defect.shape, np.uint8)) for seed in range(4)]
    save(tmp_path / "good", retakes + [washer(seed, "pit") for seed in range(2, 30)])
    before = contents(teachable)
    for answer, status in (("", 2), ("n\n", 2), ("y\n", 0)):
        assert contents(teachable) == before
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        run = cli("teach", teachable, tmp_path / "good")
        assert (run.status, "defect/0.png" in run.out) == (status, True)


def test_what_cannot_be_taught_is_named_with_the_reason(teachable, own_bundle_elsewhere, tmp_path):
    save(tmp_path / "lesson/good", [washer(1), np.zeros_like(washer(2))])
    (note,) = flawkit.teach(teachable, tmp_path / "lesson").notes
    assert "the guard stops them" in note and note.endswith("good/1.png.")
    assert flawkit.Inspector(teachable).inspect(np.zeros_like(washer(2))).verdict == "error"
    notes = flawkit.teach(own_bundle_elsewhere, save(tmp_path / "defect", [washer(3)])).notes
    assert "segdec cannot be taught" in notes[0] and "0.png still passes" in notes[1]


@pytest.fixture
def own_bundle_elsewhere(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "segdec")


def test_the_bundle_stays_bounded_and_keeps_the_scores_of_what_it_forgets(teachable, tmp_path, monkeypatch):
    for name, limit in {"GOOD_IMAGES": 30, "LEAST_TRAINED": 10, "DEFECTIVE_IMAGES": 4}.items():
        monkeypatch.setattr(memory, name, limit)
    sizes = []
    for number in range(3):
        drawn_washers(tmp_path / f"{number}/good", "good", 15, seed=number)
        manifest = flawkit.teach(
            teachable, drawn_washers(tmp_path / f"{number}/ng", "stain", 3, seed=10 + number).parent
        ).manifest
        sizes.append(sum((teachable / name).stat().st_size for name in manifest.files if "memory" in name))
    originals = [image for image in manifest.detectors[0].memory if not image.is_copy]
    assert (len(originals), len(manifest.calibration.parts)) == (34, 50 + 3 * 18)
    assert sizes[-1] < 2 * sizes[0]
    assert failing(teachable, [washer(seed) for seed in range(20)]) <= 2


@given(
    st.lists(st.tuples(st.sampled_from(["good", "pit", "crack"]), st.integers(0, 3), st.integers(1, 300)), max_size=6)
)
def test_what_is_remembered_is_bounded_and_keeps_each_kind_and_some_of_the_training(batches):
    images = [
        Remembered(label=label, lesson=lesson, digest=f"{place} {index}")
        for place, (label, lesson, count) in enumerate(batches)
        for index in range(count)
    ]
    kept = memory.within_bounds(images)
    good = [[image for image in some if not image.defective] for some in (images, kept)]
    assert len(good[1]) == min(len(good[0]), memory.GOOD_IMAGES)
    assert len(kept) - len(good[1]) == min(len(images) - len(good[0]), memory.DEFECTIVE_IMAGES)
    assert {image.label for image in kept} == {image.label for image in images}
    trained = [sum(not image.lesson for image in some) for some in good]
    assert trained[1] >= min(trained[0], memory.LEAST_TRAINED)


@given(st.integers(0, 400), st.integers(0, 400))
def test_only_the_newest_shifted_copies_are_kept_and_never_without_their_image(rejected, later):
    known = [KnownImage(label="good", digest=str(index)) for index in range(rejected + later)]
    images = [
        Remembered.of(image, lesson, copy)
        for lesson, image in enumerate(known, 1)
        for copy in range(5 if lesson <= rejected else 1)
    ]
    kept = memory.within_bounds(images)
    first_kept = max(rejected + later - memory.GOOD_IMAGES, 0)
    wanted = [image.digest for image in known[first_kept:rejected][-memory.COPIED_IMAGES :]]
    assert Counter(image.original for image in kept if image.is_copy) == dict.fromkeys(wanted, 4)


def test_the_onnx_export_of_a_taught_bundle_gives_its_score(teachable, tmp_path):
    import openvino as ov

    from flawkit.imaging.framing import Areas

    for fault in ("pit", "stain", "scratch"):
        drawn_washers(tmp_path / "defect" / fault, fault, 2)
    inspector = flawkit.teach(teachable, tmp_path / "defect").inspector
    image = read_image(tmp_path / "defect/stain/stain0.png")
    framed = inspector.manifest.detectors[0].framing.working_image(image, Areas()).transpose(2, 0, 1)[
        None
    ] / np.float32(255)
    outputs = ov.compile_model(
        flawkit.export(teachable, tmp_path / "a.onnx")[0], "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
    )(framed)
    assert outputs["pred_score"].item() == pytest.approx(inspector.inspect(image).score, rel=0.25)
    assert outputs["type_map"].shape[1] == 4


@pytest.mark.slow
def test_training_learns_from_an_ng_folder_sets_parts_aside_and_lists_suspects(tmp_path):
    drawn_washers(tmp_path / "parts/OK", "good", 60)
    wrong = write_image(tmp_path / "parts/OK/a.png", washer(1, "stain")[..., ::-1])
    save(tmp_path / "parts/NG", [*map(with_faint_ring, range(14)), washer(50)])
    trained = flawkit.train(tmp_path / "parts", tmp_path / "out", effort="fast", test="20%", seed=1)
    aside = {item.sample.image for item in trained.validation.judged}
    known = {(tmp_path / "out" / image.image).resolve() for image in trained.manifest.detectors[0].memory}
    assert (14 <= len(aside) <= 18, len(aside | known), aside & known, trained.manifest.method) == (
        True,
        76,
        set(),
        "atlas",
    )
    assert wrong in aside or trained.suspects[0][0] == wrong
    assert failing(tmp_path / "out", map(with_faint_ring, range(100, 120))) >= 10
    assert failing(tmp_path / "out", [washer(seed, "stain") for seed in range(100, 110)]) == 10
