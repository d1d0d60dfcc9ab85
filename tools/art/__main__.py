"""Write every art file. Run from the repository root: `python -m tools.art`."""

from PIL import Image

from .files import ROOT, drawings, pictures

for name, svg in drawings().items():
    (ROOT / name).write_text(svg, encoding="utf-8")
for name, picture in pictures().items():
    # Flat pigments hardly notice 256 colours. This method keeps the rare ones.
    settled = picture.width * picture.height // 100
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=settled)
    small.save(ROOT / name, optimize=True)
