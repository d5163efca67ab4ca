"""What every camera does."""

from abc import ABC, abstractmethod

from flawkit.line.frames import Frame


class Camera(ABC):
    """`runs_free` says whether it does so when nothing else is asked for, and `ended` that it has no more to show."""

    runs_free = True
    ended = False

    @property
    @abstractmethod
    def problem(self) -> str | None:
        """Why it gives no frames just now. It keeps trying by itself."""

    @abstractmethod
    def take(self, seconds: float, triggered: bool = True) -> Frame:
        """One that was exposed after this call if `triggered`, and otherwise the newest that was not yet taken.

        If none comes within `seconds`, the frame has a problem; nothing is raised.
        """

    def close(self) -> None:  # noqa: B027
        """Let go of the device."""
