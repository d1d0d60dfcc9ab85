"""The browser client's files. Only those listed at start-up can be served, whatever the path."""

import asyncio
import gzip
import html
import json
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import brotli

FOLDERS = ("art", "css", "js", "vendor")
I18N = "js/i18n"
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
    def __init__(self, name: str, body: bytes) -> None:
        self.body = body
        self.type = TYPES.get(Path(name).suffix, "text/plain; charset=utf-8")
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
        self.release = ""
        self._read_all()

    def get(self, name: str) -> Asset | None:
        if self._reload and name == "index.html":
            self._read_all()
        return self._assets.get(name.removeprefix(f"{self.release}/"))

    def _read_all(self) -> None:
        paths = [self._root / "index.html", self._root / "manifest.webmanifest"]
        paths += [path for folder in FOLDERS for path in (self._root / folder).rglob("*")]
        bodies = {
            path.relative_to(self._root).as_posix(): path.read_bytes()
            for path in sorted(filter(Path.is_file, paths))
            if path.parent.parent != self._root / I18N
        }
        catalogues = read_catalogues(self._root / I18N)
        for tag, words in catalogues.items():
            text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
            bodies[f"{I18N}/{tag}.json"] = text.encode()
        digests = [name.encode() + sha256(body).digest() for name, body in bodies.items()]
        release = sha256(b"".join(digests)).hexdigest()[:10]
        if release == self.release:
            return
        names = {tag: words["language"]["name"] for tag, words in catalogues.items()}
        page = bodies["index.html"].decode().replace("{{release}}", release)
        bodies["index.html"] = page.replace(
            "{{languages}}", html.escape(json.dumps(names))
        ).encode()
        self._assets = {name: Asset(name, body) for name, body in bodies.items()}
        self.release = release


def read_catalogues(folder: Path) -> dict[str, dict[str, Any]]:
    """Each language's files as one document, with English wherever a text is not translated."""
    found = {
        language.parent.name: {
            area.stem: json.loads(area.read_bytes())
            for area in sorted(language.parent.glob("*.json"))
        }
        for language in sorted(folder.glob("*/language.json"))
    }
    return {tag: _overlaid(found["en"], words) for tag, words in found.items()}


def _overlaid(english: dict[str, Any], words: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _overlaid(text, words.get(key, {})) if isinstance(text, dict) else words.get(key, text)
        for key, text in english.items()
    }


def choose_encoding(accept_encoding: str) -> str | None:
    offers = [offer.replace(" ", "").partition(";q=") for offer in accept_encoding.split(",")]
    accepted = {name for name, _, weight in offers if not weight or weight.strip("0.")}
    return next((name for name in ("br", "gzip") if name in accepted), None)


def compress(body: bytes, encoding: str) -> bytes:
    return bytes(brotli.compress(body)) if encoding == "br" else gzip.compress(body, mtime=0)
