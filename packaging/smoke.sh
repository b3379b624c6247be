#!/usr/bin/env bash
# smoke.sh PROGRAM: use an installed passe-darmes from an empty folder. With a display, also open its window,
# unless SMOKE_WINDOW=no.
set -euo pipefail
program=$1
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
app=
trap '[ -z "$app" ] || kill "$app"; cd /; rm -rf "$work"' EXIT
trap 'echo "smoke.sh: line $LINENO failed" >&2' ERR
cd "$work"
export PASSE_DARMES_HOME="$work/home"

geof='"name": "Geof", "skills": {"blades": 6, "parry": 4}, "weapons": ["courtaud"]'
echo '{"format": "passe-darmes/character", "version": 1, "system": "3d10", '"$geof"'}' >geof.json
cat >duel.json <<END
{"system": "3d10",
 "combatants": [{"side": "heroes", "character": {$geof}},
                {"side": "bandits", "character": {"name": "Bandit", "weapons": ["club"]}}],
 "rounds": [{"Geof": {"priority": ["att", "init", "def"], "targets": ["Bandit"]},
             "Bandit": {"priority": ["def", "att", "init"], "targets": ["Geof"]}}]}
END

expect() {
    "$program" "${@:2}" >answer
    grep -q -- "$1" answer
    echo "ok: ${*:2}"
}
expect commandes --help --lang fr
expect '"blows"' fight duel.json --seed 1 --json
expect '"hits"' odds duel.json --json
expect '"wins"' forecast duel.json --fights 3000 --seed 1 --json --cores 1
# A worker that can't start only complains, and the forecast goes on without it.
"$program" forecast duel.json --fights 3000 --seed 1 --json --cores 2 2>&1 | cmp - answer
echo "ok: the same forecast on two cores"
"$program" import table.campaign geof.json
printf 'name;system\nA\xe9lis;3d10\n' >excel.csv # in Windows's encoding
"$program" import table.campaign excel.csv
cp "$here/smoke.xlsx" .
"$program" import table.campaign smoke.xlsx
expect Aélis export table.campaign -o exported
grep -q Mâchefer answer
"$program" print table.campaign -o party.pdf --lang fr
grep -aq SourceSans party.pdf
"$program" check party.pdf
"$program" print --blank 3d10 -o form.pdf
grep -aq AcroForm form.pdf
expect '"rating"' rate geof.json --fights 20 --seed 1 --json
printf -- '---\ntags: [inn]\n---\n> [!read]\n> It smells of wax.\n' >Inn.md
"$program" import table.campaign Inn.md
"$program" print table.campaign --pages handouts -o handouts.pdf
# Campaigns of the earlier releases are upgraded, and keep every character.
for old in five-games evenings; do
    cp "$here/../tests/campaign/released/1/$old.campaign" .
    "$program" export "$old.campaign" -o before >/dev/null
    "$program" import "$old.campaign" Inn.md
    "$program" export "$old.campaign" -o after >/dev/null
    diff -r before after
    echo "ok: $old.campaign is upgraded, with its $(find after -type f | wc -l) characters"
    rm -r before after
done
for game in bloodlust escapades ethorydwen indecises; do "$program" tool "$game" >/dev/null; done

# press TITLE KEY...: wait for a window, and type in it. The keys name no window, since they may close it.
press() {
    timeout 60 xdotool search --sync --onlyvisible --name "^$1" windowfocus --sync
    xdotool key "${@:2}"
}
if [ -n "${DISPLAY:-}" ] && [ "${SMOKE_WINDOW:-}" != no ]; then
    "$program" --lang en &
    app=$!
    press Welcome Return
    press "Practice bout" Escape
    timeout 60 bash -c 'while xdotool search --onlyvisible --name "^Practice bout" &>/dev/null; do sleep 0.2; done'
    press Welcome Tab Return
    press "Sample campaign" F1
    timeout 60 xdotool search --sync --onlyvisible --name "^Manual" >/dev/null
    [ -z "$(find "$PASSE_DARMES_HOME" -name '*.log' -size +0)" ]
    echo "ok: the window opens, and so do a bout, the sample campaign and the manual"
fi
