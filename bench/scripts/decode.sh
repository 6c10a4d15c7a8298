#!/bin/sh
# Times `dso-tool decode` against tshark's one-line listing, on a pcap of a million datagrams.
# Exits 1 if a message is missing or the target is missed. Needs tshark, python3 and GNU time.
set -eu

datagrams=1000000
min_ratio=3
max_json_ratio=2
heap=256m
runs=${RUNS:-5}

root=$(CDPATH='' cd -- "$(dirname "$0")/../.." && pwd)
folder=$root/bench/target/decode
mkdir -p "$folder"
cd "$folder"

if [ ! -s rounds ]; then
  echo "Recording the demo and repeating it (once)..." >&2
  rm -f demo.jsonl
  "$root/dso-tool" demo --game pc --capture demo.jsonl >/dev/null
  python3 "$root/bench/scripts/decode_pcap.py" demo.jsonl large.pcap "$datagrams" >rounds
fi
each_round=$(($("$root/dso-tool" decode demo.jsonl | wc -l) - 1))
expected=$((each_round * $(cat rounds) + 1))

# Runs a listing into a pipe, adds its timing to NAME.times, and prints its number of lines.
timed() {
  name=$1
  shift
  /usr/bin/time -a -o "$name.times" -f '%e %M' "$@" 2>"$name.err" | wc -l
}

median() {
  cut -d ' ' -f "$2" "$1.times" | sort -n | sed -n "$(((runs + 1) / 2))p"
}

rm -f ./*.times
for _ in $(seq "$runs"); do
  ours=$(timed ours env DSO_TOOL_JAVA_OPTS="-Xmx$heap" "$root/dso-tool" decode large.pcap)
  json=$(timed json env DSO_TOOL_JAVA_OPTS="-Xmx$heap" "$root/dso-tool" decode large.pcap --json)
  theirs=$(timed tshark tshark -n -r large.pcap)
  if [ "$ours" -ne "$expected" ] || [ "$json" -ne $((expected - 1)) ] || [ "$theirs" -lt "$datagrams" ]; then
    echo "decode printed $ours lines of $expected, and tshark $theirs. See $folder/*.err" >&2
    exit 1
  fi
done

awk -v ours="$(median ours 1)" -v our_kib="$(median ours 2)" -v lines="$ours" -v heap="$heap" \
  -v theirs="$(median tshark 1)" -v their_kib="$(median tshark 2)" -v packets="$theirs" \
  -v json="$(median json 1)" -v max_json_ratio="$max_json_ratio" \
  -v min_ratio="$min_ratio" -v runs="$runs" -v cores="$(nproc)" \
  -v busy="$(cut -d ' ' -f 1 /proc/loadavg)" 'BEGIN {
    printf "decode: %.2f s, %.0f MB resident with -Xmx%s, %d lines\n", ours, our_kib * 1024 / 1e6, heap, lines
    printf "tshark: %.2f s, %.0f MB resident, %d datagrams\n", theirs, their_kib * 1024 / 1e6, packets
    met = theirs / ours >= min_ratio
    printf "%.1f times as fast; target %d: %s\n", theirs / ours, min_ratio, met ? "met" : "MISSED"
    json_met = json / ours <= max_json_ratio
    printf "--json: %.2f s, %.1f times the text; target %d: %s\n", json, json / ours, max_json_ratio, json_met ? "met" : "MISSED"
    printf "Medians of %d runs on %d cores; load %s.\n", runs, cores, busy
    exit !(met && json_met)
  }'
