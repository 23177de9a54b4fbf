"""Names that the firmware takes for its own, and that the real SDK has already."""

import re
from collections.abc import Set

from hilbench.errors import Undecided
from hilbench.platforms.base import Image
from hilbench.platforms.espidf import index
from hilbench.platforms.hosted import clashes
from hilbench.platforms.hosted.firmware import code_addresses, globals_of, labels_of
from hilbench.platforms.hosted.refusals import refused


def refuse_duplicates(assembly: str, image: Image) -> None:
    """The linker takes whole object files: those that every firmware needs, and those that this
    one calls into. No global of theirs can be defined again."""
    own = globals_of(assembly)
    twice = own & index.listed("taken")
    wanted = code_addresses(assembly) - labels_of(assembly)
    left = list(index.optional_objects())
    while pulled := [item for item in left if not wanted.isdisjoint(item.defines)]:
        for item in pulled:
            left.remove(item)
            twice |= own.intersection(item.defines)
            wanted |= set(item.needs) - own
    if twice:
        reason = f"multiple definition of '{min(twice)}'"
        raise refused(image, reason)
    if replaced := own & index.listed("rom"):
        reason = f"the SDK's linker would put the ROM's '{min(replaced)}' in place of this one"
        raise Undecided(reason, transient=False, log=image.log)


def refuse_redeclarations(source: str, reached: Set[str], modelled: Set[str], image: Image) -> None:
    """What the compiler would have refused, had our headers every name of those `reached`."""
    mentioned = set(re.findall(r"\w+", source))

    def real(kind: index.Kind) -> set[str]:
        return mentioned & index.names(reached, kind)

    macros, functions, variables = real("macros"), real("functions"), real("variables")
    clashes.refuse_redefinition(source, (functions | variables) - macros, image)
    clashes.refuse_macro_as_name(source, macros - real("wordy") - modelled, image)
    for name in sorted(real("declared") - real("tags") - macros - modelled):
        own = clashes.declaration_of(name, source)
        if name in functions:
            nullary = name in index.listed("nullary")
            fitting = {"prototype"}
            if name not in real("inline"):
                fitting.add("function without parameters" if nullary else "function")
        elif name in variables:
            fitting = {"variable"}
        else:
            fitting = {"alias"} if name in real("types") else set()
        if own and own not in fitting:
            reason = f"'{name}' conflicts with the SDK's declaration of that name"
            raise refused(image, reason)
