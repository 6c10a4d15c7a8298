#!/bin/sh
# Times `dso-tool ids --layouts`, as a whole process, on a generated client with every command.
# Exits 1 if a target is missed. Needs clang, lld and GNU time.
set -eu

max_seconds=10
max_megabytes=500
runs=3

root=$(CDPATH='' cd -- "$(dirname "$0")/../.." && pwd)
folder=$root/bench/target/layouts
rm -rf "$folder"
mkdir -p "$folder"
java -cp "$root/bench/target/classes:$(cat "$root/bench/target/classpath")" \
  dsotool.bench.DecoderImage "$folder/client.exe"

for run in $(seq "$runs"); do
  /usr/bin/time -a -o "$folder/times" -f '%e %M' "$root/dso-tool" ids "$folder/client.exe" \
    --layouts "$folder/$run.layouts" >"$folder/out" 2>/dev/null
done
head -n 2 "$folder/out"
sort -n "$folder/times" | sed -n "$(((runs + 1) / 2))p" |
  awk -v max_seconds="$max_seconds" -v max_megabytes="$max_megabytes" '{
    megabytes = $2 * 1024 / 1e6
    met = $1 <= max_seconds && megabytes <= max_megabytes
    printf "%.1f s, %.0f MB resident; target %d s, %d MB: %s\n",
      $1, megabytes, max_seconds, max_megabytes, met ? "met" : "MISSED"
    exit !met
  }'
