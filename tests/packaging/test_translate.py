import runpy
import types
from pathlib import Path

import pytest

translate = types.SimpleNamespace(**runpy.run_path(Path(__file__).parents[2] / "packaging" / "translate.py"))


@pytest.mark.parametrize(
    ("source", "forms", "wrong"),
    [
        ("{name} falls", ["{name} tombe"], False),
        ("{name} falls", ["{nom} tombe"], True),
        ("%n wound(s)", ["une blessure", "%n blessures"], False),
        ("%n wound(s)", ["%n blessure", "des blessures"], True),
    ],
)
def test_placeholders(source, forms, wrong):
    assert translate.placeholder_fault(source, forms) == wrong


def test_the_check_finds_what_is_untranslated_unseen_or_stale(tmp_path):
    (tmp_path / "code.py").write_text('tr("Wolf")\nPhrase("Hidden")\n')
    (tmp_path / "catalogue.json").write_text('{"weapons": {"axe": {"name": "Axe", "hint": {"tr": "Heavy"}}}}')
    catalogue = tmp_path / "fr.ts"
    translate.extract([tmp_path], catalogue)
    translate.compile_catalogue(catalogue)
    unfinished = '<translation type="unfinished"></translation>'
    catalogue.write_text(catalogue.read_text().replace(unfinished, "<translation>Hache</translation>", 1))

    assert list(translate.faults([tmp_path], catalogue)) == [
        f"{tmp_path / 'code.py'}:2: lupdate can't see 'Hidden'",
        "the .qm file is stale for 'Axe'",
        "no French for 'Heavy'",
        "no French for 'Wolf'",
    ]
