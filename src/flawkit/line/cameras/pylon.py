"""Basler cameras, through pypylon. Each frame is exposed on a software trigger, so none waits in a buffer."""

import threading

import numpy as np
from pypylon import genicam, pylon

from flawkit.line.cameras.base import Camera
from flawkit.line.frames import Frame

EMULATED = "0815-"  # how the serial numbers of pylon's own emulator begin
CHECK_SECONDS = 0.5


class PylonCamera(Camera):
    """Exposure, gain and area are the camera's own, as its startup set has them."""

    def __init__(self, serial: str) -> None:
        self.serial, self.name = serial, f"pylon:{serial}"
        self._device: pylon.InstantCamera | None = None
        self._fault, self._lock, self._closed = "", threading.Lock(), threading.Event()
        self._to_rgb = pylon.ImageFormatConverter()
        self._to_rgb.OutputPixelFormat = pylon.PixelType_RGB8packed
        self._connect()
        self._thread = threading.Thread(target=self._keep_connected, daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str | None:
        return None if self._device else f"the camera {self.name} is lost: {self._fault}"

    def take(self, seconds: float, triggered: bool = True) -> Frame:
        with self._lock:
            if self._device:
                try:
                    return Frame(self._expose(self._device, round(1000 * seconds)), self.name)
                except (genicam.GenericException, OSError) as error:
                    self._drop(str(error))  # the frame may still come, and must not be taken for the next
            return Frame(name=self.name, problem=self.problem)

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        with self._lock:
            self._drop("it was closed")

    def _expose(self, device: pylon.InstantCamera, milliseconds: int) -> np.ndarray:
        if device.CanWaitForFrameTriggerReady():
            device.WaitForFrameTriggerReady(milliseconds, pylon.TimeoutHandling_ThrowException)
        device.ExecuteSoftwareTrigger()
        with device.RetrieveResult(milliseconds, pylon.TimeoutHandling_ThrowException) as grab:
            if not grab.GrabSucceeded():
                raise OSError(grab.GetErrorDescription())
            return (grab if pylon.IsMonoImage(grab.GetPixelType()) else self._to_rgb.Convert(grab)).GetArray()

    def _connect(self) -> None:
        wanted = pylon.DeviceInfo()
        wanted.SetSerialNumber(self.serial)
        factory = pylon.TlFactory.GetInstance()
        try:
            # The emulator's own transport layer sends nothing to the network.
            finder = factory.CreateTl("BaslerCamEmu") if self.serial.startswith(EMULATED) else factory
            device = pylon.InstantCamera(finder.CreateDevice(wanted))
            device.RegisterConfiguration(
                pylon.SoftwareTriggerConfiguration(), pylon.RegistrationMode_ReplaceAll, pylon.Cleanup_Delete
            )
            device.StartGrabbing(pylon.GrabStrategy_OneByOne)
            self._device = device
        except genicam.GenericException as error:
            self._fault = str(error).partition(" : ")[0]

    def _drop(self, fault: str) -> None:
        device, self._device, self._fault = self._device, None, fault.partition(" : ")[0]
        if device:
            device.DestroyDevice()

    def _keep_connected(self) -> None:
        while not self._closed.wait(CHECK_SECONDS):
            with self._lock:
                if self._device and self._device.IsCameraDeviceRemoved():
                    self._drop("it was unplugged")
            if not self._device:
                self._connect()
