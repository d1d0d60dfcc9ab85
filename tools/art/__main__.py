"""Write every art file. Run from the repository root: `python -m tools.art`."""

import gzip
import subprocess
from pathlib import Path

from . import png, sheets

ROOT = Path(__file__).resolve().parents[2]
ART = ROOT / "clients/web/art"
SPRITE_BUDGET = 55_000
"""Bytes after gzip."""


def render(svg: str, width: int, target: Path) -> None:
    command = ["rsvg-convert", "--width", str(width)]
    result = subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True)
    target.write_bytes(png.indexed(result.stdout))


def main() -> None:
    sprite = sheets.sprite()
    size = len(gzip.compress(sprite.encode(), compresslevel=6))
    if size > SPRITE_BUDGET:
        raise SystemExit(
            f"deck.svg would be {size} bytes after gzip; the budget is {SPRITE_BUDGET}"
        )
    (ART / "deck.svg").write_text(sprite, encoding="utf-8")
    (ART / "icon.svg").write_text(sheets.icon(maskable=False), encoding="utf-8")
    for width in (180, 192, 512):
        render(sheets.icon(maskable=True), width, ART / f"icon-{width}.png")
    render(sheets.preview(), 1200, ART / "preview.png")
    render(sheets.contact_sheet(), 2154, ROOT / "docs/deck.png")
    print(f"deck.svg: {size} bytes after gzip")


if __name__ == "__main__":
    main()
