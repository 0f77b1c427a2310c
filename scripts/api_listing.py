"""Compares a public API with its listing, a file named `public-api.txt` with a line for each item.

A line that is gone from the API breaks users' programs, so it is a fault unless CHANGELOG.md
explains it. The newest release there must have a heading `### Removed` over a table. A row explains
a line if its first cell has a code span, such as `Tensor::old_name`, all of whose words are in the
line. Its second cell is the upgrade step, and must not be empty.
"""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def removals(changelog: str) -> list[set[str]]:
    """The words of each code span that names a removed item."""
    newest = changelog.partition("\n## ")[2].partition("\n## ")[0]
    table = newest.partition("\n### Removed\n")[2].partition("\n#")[0]
    cells = re.findall(r"^\|([^|\n]*)\| *[^|\s]", table, re.M)
    spans = (span for cell in cells for span in re.findall("`([^`]+)`", cell))
    return [name for name in map(words, spans) if name]


def compare(
    listing: Path, current: set[str], served: set[str], add: bool
) -> tuple[list[str], list[str]]:
    """Gives the lines that are gone with no explanation, and those that the listing lacks.

    `served` has the `current` lines, and older forms of them that still work. With `add`, the
    listing first gains the new lines and loses those whose removal is explained.
    """
    listed = set(listing.read_text(encoding="utf-8").splitlines())
    names = removals((ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))
    listed -= {line for line in listed - served if any(name <= words(line) for name in names)}
    if add:
        listed |= current
        listing.write_text("".join(f"{line}\n" for line in sorted(listed)), encoding="utf-8")
    return sorted(listed - served), sorted(current - listed)
