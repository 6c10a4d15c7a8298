#!/bin/sh
# Times `dso-tool ids --json`, as a whole process, on generated clients of retail size.
# Exits 1 if an id is wrong or a target is missed. Needs clang, lld, python3 and GNU time.
set -eu

max_seconds=1.0
max_megabytes=300
runs=11

root=$(CDPATH='' cd -- "$(dirname "$0")/../.." && pwd)
engine=$root/test-support/src/main/resources/dsotool/testing/clients
generator=$root/bench/scripts/ids_client.py

build_client() (
  echo "Building the $1-bit client (once)..." >&2
  mkdir -p "$folder"
  cd "$folder"
  python3 "$generator" "$1" .
  target=--target=$([ "$1" = 64 ] && echo x86_64 || echo i686)-pc-windows-msvc
  clang "$target" -c -O2 -w -std=c++17 -nostdinc -fno-builtin -fno-rtti -fno-exceptions \
    -fno-stack-protector -ffunction-sections -fdata-sections \
    -I "$engine" '-DROOT_NAME="Network::Command"' "$engine"/*.cpp classes*.cpp
  clang "$target" -c bulk.s
  lld-link /nodefaultlib /entry:start /subsystem:windows /opt:icf /safeseh:no /out:client.exe ./*.o
  rm ./*.o ./*.cpp bulk.s random.bin
)

# The median of one column of the timings.
median() {
  cut -d ' ' -f "$1" "$folder/times" | sort -n | sed -n "$(((runs + 1) / 2))p"
}

status=0
for bits in 64 32; do
  folder=$root/bench/target/ids-$bits
  [ -n "$(find "$folder/client.exe" -newer "$generator" 2>/dev/null)" ] || build_client "$bits"
  "$root/dso-tool" ids "$folder/client.exe" --against "$folder/expected.json"

  : >"$folder/times"
  for _ in $(seq "$runs"); do
    /usr/bin/time -a -o "$folder/times" -f '%e %U %S %M' \
      "$root/dso-tool" ids "$folder/client.exe" --json >/dev/null 2>&1
  done
  awk -v bits="$bits" -v bytes="$(wc -c <"$folder/client.exe")" -v wall="$(median 1)" \
    -v user="$(median 2)" -v kernel="$(median 3)" -v kibibytes="$(median 4)" \
    -v max_seconds="$max_seconds" -v max_megabytes="$max_megabytes" 'BEGIN {
      megabytes = kibibytes * 1024 / 1e6
      met = wall <= max_seconds && megabytes <= max_megabytes
      printf "%d-bit, %.1f MB: %.2f s (CPU %.2f s), %.0f MB resident; target %.1f s, %d MB: %s\n",
        bits, bytes / 1e6, wall, user + kernel, megabytes, max_seconds, max_megabytes,
        met ? "met" : "MISSED"
      exit !met
    }' || status=1
done
echo "Medians of $runs runs on $(nproc) cores; load $(cut -d ' ' -f 1 /proc/loadavg)."
exit "$status"
