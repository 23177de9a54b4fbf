"""The two ways in which a build ends that the host's compiler alone would not decide."""

from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms.base import Image
from hilbench.platforms.hosted.face import Face


def refused(image: Image, reason: str) -> CompileFailure:
    """It built here, but would not with the real SDK."""
    return CompileFailure(reason, log=image.log + reason, compiler=image.compiler)


def unmodelled(name: str, face: Face, log: str) -> Undecided:
    reason = f"{name} is in {face.title}, but the simulator does not model it"
    return Undecided(reason, transient=False, log=log)
