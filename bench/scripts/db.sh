#!/usr/bin/env bash
# Times `dso-tool db` on a generated database of the game's size. Usage: db.sh [RUNS]
# Each figure is the median wall time of a whole process. The cases take turns, so that other
# load on the machine falls on all of them alike. Exits 1 when a target is missed.
set -euo pipefail
export LC_ALL=C.UTF-8

here=$(cd "$(dirname "$0")" && pwd)
tool=$here/../../dso-tool
runs=${1:-11}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$tool" db sample sample.db4 >/dev/null
python3 "$here/db_generate.py" sample.db4 .
last_item=$("$tool" db lookup item 15644 --db static.db4 | sed -n '1s/:.*//p')

# `db show` loads the same GameData as `serve`, so its time is an upper bound on the load.
cases=(
  "lookup item 3 --db sample.db4"
  "lookup item 15644 --db static.db4"
  "lookup item $last_item --db static.db4"
  "show monster 0 --db static.db4"
  "lookup item 15644 --client cache"
  "show monster 0 --client cache"
  "show monster 0"
)

for ((run = 0; run < runs; run++)); do
  for i in "${!cases[@]}"; do
    read -ra arguments <<<"${cases[i]}"
    start=${EPOCHREALTIME/./}
    "$tool" db "${arguments[@]}" >/dev/null 2>errors || {
      cat errors >&2
      exit 1
    }
    echo $(((${EPOCHREALTIME/./} - start) / 1000)) >>"times.$i"
  done
done

medians=()
for i in "${!cases[@]}"; do
  medians[i]=$(sort -n "times.$i" | sed -n "$(((runs + 1) / 2))p")
  printf '%5d ms  db %s\n' "${medians[i]}" "${cases[i]}"
done

status=0
judge() {
  local verdict=met
  if (($2 > $3)); then verdict=MISSED status=1; fi
  echo "$1: $2, at most $3: $verdict"
}
judge "lookup by index, % of the sample's time" $((100 * medians[1] / medians[0])) 150
judge "lookup by Id, % of the sample's time" $((100 * medians[2] / medians[0])) 150
judge "load from a file, ms" "${medians[3]}" 2000
judge "load from a bundle, ms" "${medians[5]}" 2000
exit "$status"
