"""The client's layers, as clients/web/README.md draws them."""

import posixpath
from graphlib import CycleError, TopologicalSorter

import pytest

LAYERS = [
    ["main.js"],
    ["pages"],
    ["board"],
    ["game"],
    ["app"],
    ["ui", "net"],
    ["i18n", "storage.js", "retry.js"],
    [".."],  # vendor/
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def imports(modules):
    def resolved(name, path):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        types = target.removesuffix(".js") + ".d.ts"
        return types if types in modules else target

    return {name: {resolved(name, p) for p in found["imports"]} for name, found in modules.items()}


def package(name):
    parts = name.split("/")
    return parts[:2] if parts[0] == "pages" else parts[:1]


def against_the_layers(modules):
    return sorted(
        (name, target)
        for name, targets in imports(modules).items()
        for target in targets
        if package(name) != package(target) and DEPTH[package(name)[0]] >= DEPTH[package(target)[0]]
    )


def test_a_module_imports_only_from_its_own_folder_and_from_below(modules):
    assert against_the_layers(modules) == []


def test_no_modules_import_each_other_in_a_circle(modules):
    graph = imports(modules)
    assert set(TopologicalSorter(graph).static_order()) >= set(graph)


def test_no_module_awaits_while_it_loads(modules):
    """Safari resolves a second import() of such a module before it has run."""
    assert [name for name, found in modules.items() if found["awaits"]] == []


def test_these_checks_can_fail(scanned):
    modules = scanned(
        {
            "app/a.js": 'import "./b.js"; import { h } from "../ui/dom.js"; await h;',
            "app/b.js": '/** @import { A } from "./a.js" */ const f = async () => await 1;',
            "ui/dom.js": 'const later = () => import("../net/socket.js");',
            "pages/one/one.js": 'export { x } from "../two/two.js";',
        }
    )
    assert against_the_layers(modules) == [
        ("pages/one/one.js", "pages/two/two.js"),
        ("ui/dom.js", "net/socket.js"),
    ]
    assert [name for name, found in modules.items() if found["awaits"]] == ["app/a.js"]
    with pytest.raises(CycleError):
        TopologicalSorter(imports(modules)).prepare()
