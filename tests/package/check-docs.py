#!/usr/bin/env python3
"""Every link of the README and docs/ leads to a file and a heading that exist, and the README leads to every page."""
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
README = SOURCE / "README.md"
PAGES = sorted((SOURCE / "docs").glob("*.md"))


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```$", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    """As GitHub and GitLab make them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> list[tuple[Path, str]]:
    addresses = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in addresses]


faults = [f"README.md does not lead to {page.name}" for page in PAGES if page not in dict(links(README))]
for page in [README, *PAGES]:
    for target, anchor in links(page):
        if not target.exists():
            faults.append(f"{page.name}: there is no {target}")
        elif anchor and anchor not in anchors(target):
            faults.append(f"{page.name}: {target.name} has no heading for #{anchor}")
sys.exit("\n".join(faults) or None)
