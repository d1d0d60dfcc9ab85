"""The committed art is what tools/art draws. After a change, run `python -m tools.art`."""

import gzip

from PIL import Image, ImageChops, ImageStat

from tools.art.files import ART, ROOT, drawings, pictures


def test_every_art_file_is_what_its_source_draws():
    drawn, rendered = drawings(), pictures()
    committed = {f"{ART}/{path.name}" for path in (ROOT / ART).iterdir()}
    assert committed <= drawn.keys() | rendered.keys(), "a file in art/ has no source"
    for name, svg in drawn.items():
        same = (ROOT / name).read_text(encoding="utf-8") == svg
        assert same, name
    for name, picture in rendered.items():
        with Image.open(ROOT / name) as file:
            assert file.size == picture.size, name
            # 256 colours and other versions of librsvg change single pixels, but no patch of them.
            difference = ImageChops.difference(file.convert("RGB").reduce(6), picture.reduce(6))
        stat = ImageStat.Stat(difference)
        assert max(stat.mean) < 1.5 and max(high for _, high in stat.extrema) < 32, name


def test_the_sprite_is_small_enough_for_a_first_game():
    assert len(gzip.compress((ROOT / ART / "deck.svg").read_bytes(), compresslevel=6)) <= 55_000
