#!/bin/sh
# Records 100,000 datagrams at 10,000 a second, each as it is sent and as it is received, through
# both hosts. Exits 1 if one is lost or the pace is missed. Needs gcc and scripts/install-judges.
set -eu

count=100000
rate=10000
bytes=${1:-200}

root=$(CDPATH='' cd -- "$(dirname "$0")/../.." && pwd)
folder=$root/bench/target/capture
mkdir -p "$folder"
gcc -O2 -Wall -o "$folder/sender" "$root/bench/scripts/capture_sender.c"
"$folder/sender" "$count" "$rate" "$bytes" >"$folder/plain.json"

status=0
for host in jna process; do
  echo "$host, $bytes-byte datagrams:"
  rm -f "$folder/capture.jsonl"
  "$root/dso-tool" capture --python "$root/judges/venv" --frida-host "$host" \
    -o "$folder/capture.jsonl" --spawn "$folder/sender" -- "$count" "$rate" "$bytes" \
    >"$folder/log" 2>&1 || { cat "$folder/log" && status=1; }
  python3 "$root/bench/scripts/capture_check.py" "$folder" "$count" "$rate" || status=1
done
rm -f "$folder/capture.jsonl"
echo "On $(nproc) cores; load $(cut -d ' ' -f 1 /proc/loadavg)."
exit "$status"
