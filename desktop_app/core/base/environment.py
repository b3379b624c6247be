"""The environment in which to start the system's own programs."""

import os
import sys
from pathlib import Path

# PyInstaller points these at the installed build's own libraries, on which other programs may not run.
_SEARCH_PATHS = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "PATH")


def bundle_folder() -> str | None:
    """Return the folder of an installed build's libraries, or None when running from source."""
    return getattr(sys, "_MEIPASS", None)


def system_environment() -> dict[str, str]:
    """Return this process's environment without what an installed build added to it."""
    bundle = bundle_folder()
    if bundle is None:
        return dict(os.environ)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    environment.pop("LD_LIBRARY_PATH_ORIG", None)
    for name in _SEARCH_PATHS:
        folders = environment.pop(name, "").split(os.pathsep)
        if kept := [folder for folder in folders if folder and not Path(folder).is_relative_to(bundle)]:
            environment[name] = os.pathsep.join(kept)
    return environment
