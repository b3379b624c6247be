#!/usr/bin/env bash
# check.sh FOLDER: install dist/'s setup.exe in a fresh Wine prefix in that folder, use it, and uninstall it.
# check_install.sh runs this under a display.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$1
version=$(cd "$root/packaging" && python3 -c 'import project; print(project.VERSION)')
setup=$root/dist/passe-darmes-$version-setup.exe
[ -f "$setup" ] || { echo "First run: python3 packaging/build.py windows" >&2; exit 1; }
python3 "$root/packaging/wine.py" prefix "$work/prefix" >/dev/null

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset PASSE_DARMES_HOME PYTHONPATH QT_QPA_PLATFORM
trap 'wineserver --kill || true' EXIT # the server of this prefix, and its programs
trap 'echo "check.sh: line $LINENO failed" >&2' ERR
cd "$work"
user=$(echo "$WINEPREFIX"/drive_c/users/*/AppData)
installed=$user/Local/Programs/passe-darmes
data=$user/Local/passe-darmes
shortcut="$user/Roaming/Microsoft/Windows/Start Menu/Programs/Passe d'armes.lnk"
has_key() { wine reg query "$1" >/dev/null 2>&1; }
fails() { ! "$@"; }
none() { [ -z "$(find "$@")" ]; }
window() { timeout 180 xdotool search --sync --onlyvisible --name "$1" >/dev/null; }
close_all() { wineserver --kill || true; wineserver --wait; }

wine "$setup" /S 2>/dev/null
[ -f "$shortcut" ]
has_key 'HKCU\Software\Classes\.campaign'
[ -f "$installed/_internal/licences/Qt/LGPL-3.0.txt" ]
none "$installed" -iregex '.*/\(icu.*\|mscms\|bcryptprimitives\|ucrtbase\|api-ms-win-.*\)\.dll'
x86_64-w64-mingw32-objdump -p "$installed/Passe d'armes.exe" | grep 'Subsystem.*Windows GUI' >/dev/null
echo "ok: it installs, with its shortcut, its file type and the licences, and has no console"

# Python can't start under Wine when a standard stream is a file.
cat >passe-darmes <<END
#!/usr/bin/env bash
set -o pipefail
true | wine "$installed/passe-darmes.exe" "\$@" 2>&1 | sed '/wine32\|multiarch/d'
END
chmod +x passe-darmes
wineserver --wait
wineserver --persistent
wine wineboot 2>/dev/null # or Wine's services would start on the first command's pipe, and hold it open
SMOKE_WINDOW=no bash "$root/packaging/smoke.sh" "$work/passe-darmes"
echo '{"format": "passe-darmes/character", "version": 1, "system": "3d10", "name": "Geof"}' >geof.json
./passe-darmes import "Z:$installed/Brume.campaign" geof.json

timeout 60 wine start /unix "$shortcut" >/dev/null 2>&1
window "^Welcome"
xdotool mousemove 683 384 key Tab Return # the second door
window "^Sample campaign"
echo "ok: the Start menu's entry opens the window"
xdotool mousemove 683 60 key F1 # with no window manager, keys go to the window under the pointer
window "^Manual"
echo "ok: Help opens the manual"
fails wine "$setup" /S 2>/dev/null
echo "ok: the installer waits for the app to be closed"
close_all
wineserver --persistent
wine wineboot 2>/dev/null
./passe-darmes export "Z:$data/campaigns/sample.campaign" -o sample --encounters >/dev/null
grep -rqi viper sample
echo "ok: the sample campaign has its foes from the bestiary"
# Windows merges a user's file types into the machine's, and Wine 8 does not.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null 2>&1
timeout 60 wine start /unix "$installed/Brume.campaign" >/dev/null 2>&1
window "^Brume"
close_all
none "$data" -name '*.log' -size +0
echo "ok: a campaign opens from its file"

touch "$installed/_internal/older.dll"
wine "$setup" /S 2>/dev/null
[ ! -e "$installed/_internal/older.dll" ]
./passe-darmes --version | grep -F "$version" >/dev/null
echo "ok: it installs over another version"

kept=$(find "$data" -type f | sort)
wine "$installed/uninstall.exe" /S 2>/dev/null
wineserver --wait # the uninstaller goes on as a copy of itself
[ "$(ls "$installed")" = Brume.campaign ]
[ ! -e "$shortcut" ]
fails has_key 'HKCU\Software\Classes\.campaign'
[ "$(find "$data" -type f | sort)" = "$kept" ]
echo "ok: it uninstalls, and leaves campaigns and backups"
