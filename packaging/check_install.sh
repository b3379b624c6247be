#!/usr/bin/env bash
# check_install.sh deb|wheel|git|windows: install the app that way, use it with no network, and remove it.
# Run it as root, with xvfb, xauth and xdotool installed. `deb` and `windows` take what is in dist/.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

case "${1:-}" in
deb)
    trap 'rm -rf "$work"; dpkg --purge passe-darmes >/dev/null' EXIT
    apt-get install -y -qq --reinstall --no-install-recommends "$root"/dist/passe-darmes_*.deb >/dev/null
    grep -q application/x-passe-darmes /usr/share/mime/globs2
    program=/usr/bin/passe-darmes
    ;;
wheel | git)
    python3 -m venv "$work/venv"
    pip=("$work/venv/bin/pip" --quiet --disable-pip-version-check)
    if [ "$1" = wheel ]; then
        "${pip[@]}" wheel --no-deps --wheel-dir "$work" "$root"
        "${pip[@]}" install --no-compile "$work"/*.whl
    else
        "${pip[@]}" install --no-compile "git+file://$root"
    fi
    program=$work/venv/bin/passe-darmes
    ;;
windows)
    xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24 -noreset" \
        bash "$root/packaging/windows/check.sh" "$work"
    exit
    ;;
*)
    echo "usage: $0 deb|wheel|git|windows" >&2
    exit 2
    ;;
esac
env -u PYTHONPATH -u QT_QPA_PLATFORM unshare --net \
    xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24 -noreset" \
    bash "$root/packaging/smoke.sh" "$program"
