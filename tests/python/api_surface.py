"""Prints the package's public names and signatures, one promise a line.

An addition only adds lines. `./dev baseline` records them for a release.
"""

import enum
import inspect
import re

import cardgames
import cardgames.gym

# Machinery of classes, dataclasses and protocols, which differs between versions of Python.
NOT_PROMISES = {"__new__", "__replace__", "__subclasshook__", "__annotate_func__"}


def type_text(annotation):
    if isinstance(annotation, type):
        return annotation.__name__
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return re.sub(r"\b(\w+\.)+(?=\w)", "", text)


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("cardgames")


def signature_promises(name, function):
    signature = inspect.signature(function)
    parameters = [
        each for each in signature.parameters.values() if each.name not in {"self", "cls"}
    ]
    required = ", ".join(each.name for each in parameters if each.default is each.empty)
    yield f"{name}({required}) -> {type_text(signature.return_annotation)}"
    for position, each in enumerate(parameters):
        place = each.kind.description
        place += "" if each.kind is each.KEYWORD_ONLY else f" {position}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name} takes {each.name}: {type_text(each.annotation)}{default} ({place})"


def member_promises(name, member):
    if name.endswith("__") and not name.endswith("__init__"):
        yield f"{name} exists"  # Python fixes how it is called
    elif isinstance(member, property):
        yield f"{name}: {type_text(inspect.signature(member.fget).return_annotation)}"
        if member.fset:
            yield f"{name} can be set"
    elif isinstance(member, classmethod | staticmethod):
        yield f"{name} needs no instance"
        yield from signature_promises(name, member.__func__)
    elif inspect.isfunction(member):
        yield from signature_promises(name, member)
    elif isinstance(member, enum.Enum):
        yield f"{name} = {member.value!r}"
    elif isinstance(member, int | str | None):
        yield f"{name} = {member!r}"
    else:
        yield f"{name} exists"


def is_public(name, member):
    if not name.startswith("_"):
        return True
    is_special = name.endswith("__") or name == "_repr_html_"
    return (
        is_special and name not in NOT_PROMISES and inspect.isfunction(member) and is_ours(member)
    )


def class_promises(name, kind):
    yield f"{name} exists"
    members, fields = {}, {}
    for base in reversed(kind.__mro__):
        if is_ours(base):
            members |= vars(base)
            fields |= inspect.get_annotations(base)
        if base is not kind and (base.__name__ in cardgames.__all__ or not is_ours(base)):
            yield f"{name} is a {base.__name__}"
    if issubclass(kind, enum.Enum):
        members = {key: each for key, each in members.items() if not key.startswith("_")}
        members |= kind.__members__
    for key, member in members.items():
        if is_public(key, member):
            yield from member_promises(f"{name}.{key}", member)
    for key, annotation in fields.items():
        if not key.startswith("_"):
            yield f"{name}.{key}: {type_text(annotation)}"


def promises():
    found = set()
    for prefix, module in [("", cardgames), ("gym.", cardgames.gym)]:
        for name in module.__all__:
            thing = getattr(module, name)
            describe = class_promises if isinstance(thing, type) else member_promises
            found.update(describe(prefix + name, thing))
    ignored = r" is a (object|Generic|ReprEnum|Enum|Exception|BaseException)$"
    return {line for line in found if not re.search(ignored, line)}


if __name__ == "__main__":
    print(*sorted(promises()), sep="\n")
