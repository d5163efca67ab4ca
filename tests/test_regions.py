import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from flawkit.imaging.framing import Framing
from flawkit.runtime.regions import find_blobs


def test_a_broken_one_pixel_line_stays_whole_where_specks_go():
    heat = np.full((100, 100), -1, np.float32)
    heat[80:90, 80:90] = 3
    heat[20, 10:90] = np.tile([1.2, 0.8, 0.8, 0.8, 0.8, -1, -1, -1], 10)
    heat[50, 50] = 2
    heat[60:70, 10:20] = 0.8
    found = [
        (blob.rows.start, blob.columns.start, blob.columns.stop) for blob in find_blobs(heat, stride=1, min_area=20)
    ]
    assert found == [(80, 80, 90), (20, 10, 87)]


@given(arrays(np.float32, (12, 9), elements=st.floats(-5, 5, width=32)), st.sampled_from([1, 4, 8]))
def test_the_first_region_holds_the_peak(heat, stride):
    first = find_blobs(heat, stride, min_area=1000)[0]
    assert heat[first.rows, first.columns][first.cells].max() == first.peak == heat.max()


@given(st.integers(1, 700), st.integers(1, 700))
def test_tiles_cover_every_pixel(height, width):
    covered = np.zeros((height, width), bool)
    for top, left, window in Framing(height=128, width=96, mode="tile").windows(np.zeros((height, width, 3), np.uint8)):
        assert window.shape == (128, 96, 3)
        covered[top : top + 128, left : left + 96] = True
    assert covered.all()
