"""Shrink an opaque PNG to 256 colours, which flat pigments hardly notice."""

import math
import struct
import zlib
from collections import Counter

SIGNATURE = b"\x89PNG\r\n\x1a\n"
Colour = tuple[int, int, int]


def indexed(image: bytes) -> bytes:
    width, height, pixels = _decode(image)
    counts = Counter(pixels)
    palette = _palette(counts)
    index = {colour: _nearest(palette, colour) for colour in counts}
    flat = bytes(index[pixel] for pixel in pixels)
    lines = b"".join(b"\0" + flat[y * width : (y + 1) * width] for y in range(height))
    return SIGNATURE + b"".join(
        [
            _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", b"".join(map(bytes, palette))),
            _chunk(b"IDAT", zlib.compress(lines, 9)),
            _chunk(b"IEND", b""),
        ]
    )


def _palette(counts: Counter[Colour]) -> list[Colour]:
    """The commonest colours, skipping any that is close to one already chosen."""
    palette: list[Colour] = []
    for colour, count in counts.most_common():
        is_pigment = count > 2000
        if is_pigment or all(math.dist(colour, chosen) > 18 for chosen in palette):
            palette.append(colour)
        if len(palette) == 256:
            break
    return palette


def _nearest(palette: list[Colour], colour: Colour) -> int:
    distances = [math.dist(colour, chosen) for chosen in palette]
    return distances.index(min(distances))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _decode(image: bytes) -> tuple[int, int, list[Colour]]:
    width, height, depth, kind, _, _, interlaced = struct.unpack(">IIBBBBB", image[16:29])
    if depth != 8 or kind not in (2, 6) or interlaced:
        raise ValueError("expected a non-interlaced 8-bit RGB or RGBA image")
    packed, at = b"", len(SIGNATURE)
    while at < len(image):
        size, name = struct.unpack_from(">I4s", image, at)
        if name == b"IDAT":
            packed += image[at + 8 : at + 8 + size]
        at += size + 12
    data = zlib.decompress(packed)
    step = 3 if kind == 2 else 4
    stride = width * step + 1
    pixels: list[Colour] = []
    above = bytearray(stride - 1)
    for start in range(0, len(data), stride):
        above = _unfilter(data[start], bytearray(data[start + 1 : start + stride]), above, step)
        pixels += zip(above[::step], above[1::step], above[2::step], strict=True)
    return width, height, pixels


def _unfilter(method: int, row: bytearray, above: bytearray, step: int) -> bytearray:
    for i, up in enumerate(above):
        left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
        guess = _paeth(left, up, corner) if method == 4 else (0, left, up, (left + up) // 2)[method]
        row[i] = (row[i] + guess) & 255
    return row


def _paeth(left: int, up: int, corner: int) -> int:
    a, b, c = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
    return left if a <= b and a <= c else up if b <= c else corner
