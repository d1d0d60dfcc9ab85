"""Write every art file. Run from the repository root: `python -m tools.art`."""

from .files import ROOT, drawings, pictures

for name, svg in drawings().items():
    (ROOT / name).write_text(svg, encoding="utf-8")
for name, picture in pictures().items():
    # Flat pigments hardly notice 256 colours.
    picture.quantize(256).save(ROOT / name, optimize=True)
