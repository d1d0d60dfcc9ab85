"""The browser client's files. Only those listed at start-up can be served, whatever the path."""

import asyncio
import gzip
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import brotli

FOLDERS = ("art", "css", "js", "vendor")
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Asset:
    def __init__(self, path: Path) -> None:
        self.body = path.read_bytes()
        self.type = TYPES.get(path.suffix, "text/plain; charset=utf-8")
        self.etag = f'W/"{sha256(self.body).hexdigest()[:12]}"'
        self._compressed: dict[str, asyncio.Future[bytes]] = {}

    async def compressed(self, encoding: str) -> bytes:
        if encoding not in self._compressed:
            work = asyncio.to_thread(compress, self.body, encoding)
            self._compressed[encoding] = asyncio.ensure_future(work)
        return await asyncio.shield(self._compressed[encoding])


class Assets:
    def __init__(self, reload: bool) -> None:
        self._root = Path(str(files("koikoi.web")))
        self._reload = reload
        self._assets: dict[str, Asset] = {}
        self._read_all()

    def get(self, name: str) -> Asset | None:
        if self._reload and name == "index.html":
            self._read_all()
        return self._assets.get(name)

    def _read_all(self) -> None:
        paths = [self._root / "index.html", self._root / "manifest.webmanifest"]
        paths += [path for folder in FOLDERS for path in (self._root / folder).rglob("*")]
        for path in filter(Path.is_file, paths):
            name, asset = path.relative_to(self._root).as_posix(), Asset(path)
            if name not in self._assets or self._assets[name].etag != asset.etag:
                self._assets[name] = asset


def choose_encoding(accept_encoding: str) -> str | None:
    offers = [offer.replace(" ", "").partition(";q=") for offer in accept_encoding.split(",")]
    accepted = {name for name, _, weight in offers if not weight or weight.strip("0.")}
    return next((name for name in ("br", "gzip") if name in accepted), None)


def compress(body: bytes, encoding: str) -> bytes:
    return bytes(brotli.compress(body)) if encoding == "br" else gzip.compress(body, mtime=0)
