import json

import pytest

from tests.expectations import assert_contains, cases_in
from tests.systems.recording import printed


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("case", [*cases_in("3d10"), *cases_in("3d10-effects"), *cases_in("mended-fights")])
def test_a_script_gives_the_recorded_fight(case, language):
    answer = printed("fight", case["script"], "--json", "--seed", "1", "--lang", language)
    assert_contains(json.loads(answer), case["expect"])
