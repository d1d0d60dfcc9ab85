"""QR codes, drawn in a worker process."""


def qr_rows(text: str) -> list[str]:
    import segno  # which the server itself then never loads

    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
