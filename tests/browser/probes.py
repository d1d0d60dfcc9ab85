"""Scripts that tests run inside a page."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "clients/web"
# The language with the most characters, in which layouts are tightest.
LONGEST = max(
    (WEB / "js/i18n").glob("*/"),
    key=lambda folder: sum(len(path.read_text()) for path in folder.glob("*.json")),
).name
AXE = WEB / "node_modules/axe-core/axe.min.js"

# A module of the running release, whose address changes with its content: `load("ui/dom.js")`.
LOAD = "(path => import(new URL(path, document.querySelector('script[type=module]').src)))"
GO = f"async path => (await {LOAD}('app/router.js')).navigate(path)"
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))"""
