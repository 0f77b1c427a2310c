"""Compares the C header, the Python package and the command with their `public-api.txt`.

usage: PYTHONPATH=scripts listings.py COMMAND [--add]

A line that is gone is a fault, unless the newest release in CHANGELOG.md names its item in the
table under `### Removed`. scripts/api_listing.py has the exact rule. --add puts new lines
into the files, and takes out those whose removal is explained.
"""

import enum
import importlib
import inspect
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from api_listing import ROOT, compare

import gradloom

# What Python gives every class, and what differs between its versions.
MACHINERY = set(
    "__annotate_func__ __annotations__ __annotations_cache__ __dict__ __doc__ __firstlineno__ "
    "__module__ __slots__ __static_attributes__ __weakref__".split()
)

THIN_MODULES = "accelerator nn nn.init nn.utils optim optim.lr_scheduler utils.data".split()

# The lines of one item. The first is how it is now, and the others are what it still serves.
Forms = list[str]


def c_api() -> Iterator[Forms]:
    header = (ROOT / "bindings/c/include/gradloom.h").read_text(encoding="utf-8")
    header = re.sub(r"/\*.*?\*/|\\\n", "", header, flags=re.S)
    yield from ([name] for name in re.findall(r"^#(define GRADLOOM_(?!H$)\w+.*)", header, re.M))
    code = " ".join(re.sub(r'^(#.*|extern "C" {)', "", header, flags=re.M).split())
    code = code.replace("( ", "(").replace(" )", ")")
    yield from ([constant] for constant in re.findall(r"GRADLOOM_\w+ = \d+", code))
    for name, body in re.findall(r"typedef struct (\w+) { (.*?); }", code):
        if not body.startswith("size_t field_count"):
            yield [f"struct {name} {{ {body}; }}"]
            continue
        starts = re.findall(rf"{name} options = {{(.*?)}};", code)[0]
        defaults = re.findall(r"{.*?}|[^, ]+", starts)
        fields = list(zip(body.split("; "), defaults, strict=True))
        for position, (field, default) in enumerate(fields[1:], 1):
            yield [f"struct {name} has at {position}: {field} = {default}"]
    yield from ([line] for line in re.findall(r"typedef [\w ]+(?=;)", code))
    for function in re.findall(r"(?<=[;}] )[\w *]+\bgradloom_\w+\([^()]*\)(?=;| {)", code):
        yield [function]


def signatures(path: str, function: Any) -> Iterator[Forms]:
    """A function serves the callers of one that lacks some last parameters with defaults."""
    if hasattr(function, "overloads"):
        yield from (forms for each in function.overloads for forms in signatures(path, each))
        return
    signature = inspect.signature(function)
    params = [param.replace(annotation=param.empty) for param in signature.parameters.values()]
    for param in params:
        if param.kind is param.KEYWORD_ONLY and param.default is not param.empty:
            yield [f"{path} takes by name {param}"]
    params = [it for it in params if it.kind is not it.KEYWORD_ONLY or it.default is it.empty]
    forms = [f"{path}{inspect.Signature(params)}"]
    while params and params.pop().default is not inspect.Parameter.empty:
        forms.append(f"{path}{inspect.Signature(params)}")
    yield forms
    if hasattr(function, "__wrapped__") and not inspect.isgeneratorfunction(function.__wrapped__):
        yield [f"{path} takes its list spread"]


def members(path: str, owner: type) -> Iterator[Forms]:
    own = [base for base in owner.__mro__ if base.__module__.startswith("gradloom")]
    for name in {name for base in own for name in vars(base)} - MACHINERY:
        member = getattr(owner, name)
        if name.startswith("_"):
            if name.endswith("__"):
                yield [f"{path}.{name}"]
        elif member is getattr(gradloom, name, None):
            yield [f"{path}.{name} is the function"]
        elif callable(member):
            yield from signatures(f"{path}.{name}", member)
        else:
            yield [f"{path}.{name}"]


def python_item(path: str, item: Any) -> Iterator[Forms]:
    if not inspect.isclass(item):
        yield from signatures(path, item) if callable(item) else [[f"{path} = {item!r}"]]
    elif not path.endswith(item.__name__):
        yield [f"{path} = {item.__name__}"]
    elif issubclass(item, BaseException):
        yield from ([f"{path} is a {base.__name__}"] for base in item.__bases__)
    elif issubclass(item, enum.Enum):
        yield from ([f"{path}.{member.name} = {member.value!r}"] for member in item)
        properties = (name for name, it in vars(item).items() if isinstance(it, property))
        yield from ([f"{path}.{name}"] for name in properties)
    elif hasattr(item, "_fields"):
        yield [f"{path} has exactly {', '.join(item._fields)}"]
    else:
        yield from signatures(path, item)
        yield from members(path, item)


def python_api() -> Iterator[Forms]:
    for name, item in vars(gradloom).items():
        if not name.startswith("_") and not inspect.ismodule(item):
            yield from python_item(name, item)
    for module in (gradloom.fft, gradloom.linalg, gradloom.special, gradloom.nn.functional):
        for name in module.__all__:
            function = getattr(module, name)
            if function is not getattr(gradloom, name, None):
                yield from signatures(f"{module.__name__.split('.', 1)[1]}.{name}", function)
    for name in gradloom.autograd.__all__:
        if getattr(gradloom.autograd, name) is getattr(gradloom, name, None):
            yield [f"autograd.{name} is the function"]
    yield from python_item("autograd.Function", gradloom.autograd.Function)
    for path in THIN_MODULES:
        module = importlib.import_module(f"gradloom.{path}")
        classes = [name for name, it in vars(module).items() if inspect.isclass(it)]
        for name in getattr(module, "__all__", classes):
            item = getattr(module, name)
            yield from signatures(f"{path}.{name}", item)
            if name in ("Module", "Optimizer", "LRScheduler"):
                yield from members(f"{path}.{name}", item)


def command_api(command: str, *words: str) -> Iterator[Forms]:
    text = subprocess.check_output([command, *words, "-h"], text=True)
    path = " ".join(["gradloom", *words])
    # The usage names all that is required, so a new requirement changes it.
    usage = re.findall(r"^Usage: \S+(.*)", text, re.M)[0]
    yield [f"gradloom{usage.replace(' [OPTIONS]', '')}"]
    for section, body in re.findall(r"^(\w+):\n(.*?)(?:\n\n(?=\S)|\Z)", text, re.M | re.S):
        for entry in re.split(r"\n(?= {2,6}\S)", body):
            name = re.split(r"\s{2,}", entry.strip())[0]
            if section == "Commands":
                yield from command_api(command, *words, name) if name != "help" else []
                continue
            yield [f"{path} takes {name}"]
            for values in re.findall(r"\[possible values: (.*?)\]", entry):
                yield from ([f"{path} takes {name} as {value}"] for value in values.split(", "))


def main() -> None:
    command, *flags = sys.argv[1:]
    apis = {
        "bindings/c": c_api(),
        "bindings/python": python_api(),
        "tools/cli": command_api(command),
    }
    faults = []
    for folder, api in apis.items():
        listing = ROOT / folder / "public-api.txt"
        items = [[" ".join(form.split()) for form in forms] for forms in api]
        current, served = {forms[0] for forms in items}, {it for forms in items for it in forms}
        gone, _ = compare(listing, current, served, add=flags == ["--add"])
        faults += [f"{listing}: gone, and CHANGELOG.md does not explain it: {it}" for it in gone]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
