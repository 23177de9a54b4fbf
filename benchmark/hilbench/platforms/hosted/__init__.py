"""Build firmware for the host, against an SDK's API, to run on one virtual-time core."""

from hilbench.platforms.hosted.face import Face, SdkIndex
from hilbench.platforms.hosted.firmware import build
from hilbench.platforms.hosted.library import probe

__all__ = ["Face", "SdkIndex", "build", "probe"]
