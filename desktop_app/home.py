"""Where the app keeps things. `PASSE_DARMES_HOME` moves them all to one folder.

Nothing here creates a folder: whoever writes does, and reports it if that fails.
"""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path, user_log_path

CAMPAIGN_SUFFIX = ".campaign"
_APP = "passe-darmes"


def _chosen_home() -> Path | None:
    folder = os.environ.get("PASSE_DARMES_HOME")
    return Path(folder).expanduser().absolute() if folder else None


def data_folder() -> Path:
    return _chosen_home() or user_data_path(_APP, appauthor=False)


def settings_file() -> Path:
    return (_chosen_home() or user_config_path(_APP, appauthor=False)) / "settings.ini"


def logs_folder() -> Path:
    home = _chosen_home()
    return home / "logs" if home else user_log_path(_APP, appauthor=False)


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


def backups_folder() -> Path:
    return data_folder() / "backups"


def search_folder() -> Path:
    return data_folder() / "search"


def default_campaign() -> Path:
    """The sample campaign, which the first run makes."""
    return campaigns_folder() / f"sample{CAMPAIGN_SUFFIX}"
