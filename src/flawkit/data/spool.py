"""Small arrays kept on disk, so that memory does not grow with their number."""

import tempfile
import threading
import weakref

import numpy as np


class Spool:
    """Holds arrays of one shape and type, each under the number that it was put at."""

    def __init__(self, shape: tuple[int, ...], dtype: type) -> None:
        self._shape, self._dtype, self._lock = shape, dtype, threading.Lock()
        self._bytes = int(np.prod(shape)) * np.dtype(dtype).itemsize
        self._file = tempfile.TemporaryFile(prefix="flawkit-")  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def __setitem__(self, number: int, array: np.ndarray) -> None:
        with self._lock:
            self._file.seek(number * self._bytes)
            self._file.write(array.astype(self._dtype).tobytes())

    def __getitem__(self, number: int) -> np.ndarray:
        with self._lock:
            self._file.seek(number * self._bytes)
            return np.frombuffer(self._file.read(self._bytes), self._dtype).reshape(self._shape)
