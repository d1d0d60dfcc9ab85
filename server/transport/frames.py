"""A short cut past the WebSocket parser, for the usual read: one small, whole, binary frame."""

from websockets.frames import Frame, apply_mask  # type: ignore[attr-defined]

_FINAL_BINARY, _MASKED = 0x82, 0x80
_HEADER_BYTES = 6  # with the mask, for a payload of up to 125 bytes (RFC 6455, 5.2)


def lone_message(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly such a frame."""
    size = len(data) - _HEADER_BYTES
    if 0 <= size < 126 and data[0] == _FINAL_BINARY and data[1] == _MASKED | size:
        return apply_mask(data[_HEADER_BYTES:], data[2:_HEADER_BYTES])
    return None


def least_size(frame: Frame) -> int:
    """The fewest bytes in which a client can have sent it."""
    size = len(frame.data)
    return _HEADER_BYTES + size + (0 if size < 126 else 2)
