from desktop_app import home as folders

PLACES = (folders.settings_file, folders.logs_folder, folders.default_campaign, folders.backups_folder)


def test_the_variable_moves_all_that_the_app_keeps(home):
    assert all(place().is_relative_to(home) for place in PLACES)
    assert not home.exists()


def test_without_it_the_user_s_folders_are_used(monkeypatch):
    monkeypatch.setenv("PASSE_DARMES_HOME", "")
    assert all("passe-darmes" in place().parts for place in PLACES)
