import json

import pytest

from desktop_app.cli import main
from tests.expectations import assert_contains, cases_in


@pytest.mark.parametrize("case", [*cases_in("3d10"), *cases_in("3d10-effects")])
def test_a_script_gives_the_recorded_fight(case, tmp_path, capsys):
    script = tmp_path / "script.json"
    script.write_text(json.dumps(case["script"]))
    assert main(["fight", str(script), "--json"]) == 0, capsys.readouterr().err
    assert_contains(json.loads(capsys.readouterr().out), case["expect"])
