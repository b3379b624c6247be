import ast
from graphlib import TopologicalSorter
from pathlib import Path

import desktop_app

ROOT = Path(desktop_app.__file__).parent


def test_no_modules_import_each_other_in_a_circle_even_for_typing():
    files = {
        ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): file
        for file in ROOT.rglob("*.py")
    }

    def imported(file):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (name if name in files else node.module for name in inner)

    graph = {name: files.keys() & imported(file) for name, file in files.items()}
    assert set(TopologicalSorter(graph).static_order()) == files.keys()
