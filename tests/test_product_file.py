from pathlib import Path

import pytest

from flawkit import FlawkitError, Product

CONFIGS = Path(__file__).parent.parent / "configs"


def load(tmp_path, text, **overrides):
    (tmp_path / "p.yaml").write_bytes(text.encode())
    return Product.load(tmp_path / "p.yaml", **overrides)


def test_paths_start_at_the_file_and_flags_override_it(tmp_path):
    product = load(
        tmp_path, "\ufeffdata: a\\b\r\nseed: 3\r\nfalse_reject_rate: 0.5%\r\nignore:\r\n", seed=4, model=None
    )
    assert (product.data, product.seed, product.false_reject_rate, product.model) == (
        tmp_path / "a/b",
        4,
        0.005,
        "auto",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("modle: segdec", "Did you mean 'model'"),
        ("size: {lenght: [1, 2]}", "size: unknown key 'lenght'. Did you mean 'length'"),
        ("size: {length: [12, 10]}", "least, greatest"),
        ("size: {length: [10,5, 12]}", "size.length"),
        ("false_reject_rate: 1", "0.01 or 1%"),
        ("ignore: [[9, 9, 1, 1]]", "x0 < x1"),
        ("seed: 1\nseed: 2", "line 3 repeats the key 'seed'"),
        ("seed: !!python/object/apply:os.getcwd []", "not valid"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(FlawkitError, match=message):
        load(tmp_path, f"data: .\n{text}")


def test_a_written_file_reads_back_the_same(tmp_path):
    product = load(tmp_path, "data: parts\nignore: [[0, 0, 5, 5], [[1, 1], [9, 1], [5, 7]]]\nsize: {length: [10, 12]}")
    assert load(tmp_path, product.to_yaml(tmp_path)) == product


@pytest.mark.parametrize("path", [*CONFIGS.glob("products/*"), *CONFIGS.glob("anomalib/*")], ids=lambda path: path.name)
def test_the_shipped_files_load(path):
    assert Product.load(path).data.name
