#!/usr/bin/env bash
# Measures how the bake scales on a standalone cluster of two one-core workers, with 2 GB for each executor and 1 GB
# for the driver. Needs Linux, micromamba and two idle cores.
#   deploy/check-scale.sh [worlds] [growth] [workers] [reuse] [maps] [cores] [terrain]   all of them when none is named
# SIDE (8192) is the largest world's side; the others are a half and a quarter of it. KEEP=DIR keeps the worlds, tables
# and reports there, and a later run takes the finished bakes from it. LARGE_COSTS=yes adds the largest world with costs.
# TERRAIN=FILE.txt is the drawn map for "terrain", in place of a generated one with a quarter of the side.
# shellcheck source=deploy/tools-lib.sh
source "$(dirname "$0")/tools-lib.sh"

large=${SIDE:-8192}
medium=$((large / 2)) small=$((large / 4))
data=${KEEP:-$scratch}

# calc FORMAT EXPRESSION
calc() {
  awk "BEGIN { printf \"$1\", ($2) }"
}

# The CPU seconds of the ended children of this script and of the workers: the drivers and the executors.
cpu_so_far() {
  local pid
  for pid in $$ "${workers[@]}"; do cat "/proc/$pid/stat"; done |
    awk -v tick="$(getconf CLK_TCK)" '{ sum += $16 + $17 } END { print sum / tick }'
}

# Prints the file of the world "plain-N" or "costs-N", which is generated if need be.
world() {
  local file=$data/$1.map options=()
  [[ $1 == plain-* ]] || file=$data/$1.txt options=(--costs)
  [[ -f $file ]] || waybake generate --size "${1#*-}" "${options[@]}" --out "$file" >&2
  echo "$file"
}

# measure NAME MAP [OPTION...]: bakes into $data/NAME, and keeps the report and the CPU seconds beside it.
measure() {
  local name=$1 map=$2 before pid
  shift 2
  [[ ! -f $data/$name.cpu ]] || return 0
  rm -rf "${data:?}/$name"
  echo "Baking $name" >&2
  before=$(cpu_so_far)
  bake "$map" --out "$data/$name" --json "$@" >"$data/$name.json" 2>"$data/$name.log" ||
    { tail "$data/$name.log" >&2 && fail "$name failed"; }
  for pid in "${workers[@]}"; do while pgrep -P "$pid" -x java >/dev/null; do sleep 0.2; done; done
  calc %.1f "$(cpu_so_far) - $before" >"$data/$name.cpu"
}

measure_world() {
  measure "$1" "$(world "$1")"
}

reported() {
  field "$2" <"$data/$1.json" | head -n 1
}

# CPU seconds, start-up aside: less those of a bake of next to nothing.
cpu() {
  calc %.1f "$(<"$data/$1.cpu") - $(<"$data/plain-16.cpu")"
}

seconds() {
  calc %.1f "$(reported "$1" seconds) - $(reported "${2:-plain-16}" seconds)"
}

# check_world NAME: the size of a bake, 200 checked routes, and routes in a heap of a quarter of its tables.
check_world() {
  local loaded trips
  loaded=$(reported "$1" loaded_bytes)
  echo "$1: $(seconds "$1") s, $(cpu "$1") CPU-s, $(($(reported "$1" disk_bytes) >> 20)) MB on disk," \
    "$((loaded >> 20)) MB loaded"
  waybake verify "$data/$1" --random 200
  # The regions of one trip stay loaded, as around a player; those of 200 all over the world cannot.
  for trips in 1 200; do
    echo "$trips random trips in a heap of $((loaded >> 22)) MB:"
    WAYBAKE_OPTS=-Xmx$((loaded >> 22))m waybake bench "$data/$1" --random $trips --memory $((loaded / 10)) ||
      { echo "The heap was too small" && missed=yes; }
  done
}

worlds() {
  local name
  for name in "plain-$large" "costs-$medium"; do
    measure_world "$name"
    check_world "$name"
  done
}

growth() {
  local kind side cells
  for kind in plain costs; do
    for side in $small $medium $large; do
      [[ $kind-$side != "costs-$large" || -n ${LARGE_COSTS:-} ]] || continue
      measure_world "$kind-$side"
      cells=$((side * side))
      echo "$kind-$side: $(calc %.2f "$(cpu "$kind-$side") * 1e6 / $cells") CPU-microseconds a cell," \
        "$(calc %.1f "$(reported "$kind-$side" loaded_bytes) / $cells") bytes loaded," \
        "$(calc %.1f "$(reported "$kind-$side" disk_bytes) / $cells") on disk"
    done
  done
}

# by_steps NAME: on 64 cores a stage takes its work over 64, or its longest step if that is more.
by_steps() {
  paste <(field name <"$data/$1.json") <(field work_seconds <"$data/$1.json") \
    <(field longest_step_seconds <"$data/$1.json") |
    awk -F '\t' -v name="$1" '{ takes = $2 / 64 > $3 ? $2 / 64 : $3; work += $2; wide += takes; held[$1] += takes }
      END { for (stage in held) if (held[stage] > held[worst]) worst = stage
        printf "%s: by its step times 64 cores would be %.1f times as fast as one, and spend %.0f%% in \"%s\"\n",
          name, work / wide, 100 * held[worst] / wide, worst }'
}

cores() {
  measure_world "plain-$medium"
  by_steps "plain-$medium"
}

workers() {
  measure_world "plain-$medium"
  local submit_options=(--conf spark.cores.max=1) one two
  measure one-worker-start "$(world plain-16)"
  measure one-worker "$(world "plain-$medium")"
  one=$(seconds one-worker one-worker-start) two=$(seconds "plain-$medium")
  echo "plain-$medium: one worker $one s, two $two s, $(calc %.2f "$one / $two") times as fast"
  echo "By Amdahl's law $(calc %.1f "100 * (2 * $two / $one - 1)")% is not parallel, and 64 cores would be" \
    "$(calc %.1f "1 / (1 / 64 + (2 * $two / $one - 1) * 63 / 64)") times as fast as one"
  by_steps one-worker
}

# check_reuse NAME MAP AT: swaps wall and ground in a square of 20 by 20, AT cells from the file's top and left.
check_reuse() {
  local edited=$data/$1-edited.${2##*.} wall=@ ground=.
  [[ $2 == *.map ]] || wall='#' ground=3
  awk -v at="$3" -v wall="$wall" -v ground="$ground" 'NR > at && NR <= at + 20 { row = substr($0, 1, at)
      for (x = at + 1; x <= at + 20; x++) row = row (substr($0, x, 1) == wall ? ground : wall)
      $0 = row substr($0, at + 21) } 1' "$2" >"$edited"
  measure "$1-full" "$edited"
  measure "$1-reuse" "$edited" --reuse "$data/$1"
  [[ $(reported "$1" digest) != "$(reported "$1-full" digest)" ]] || fail "the edit of $2 changed nothing"
  expect "--reuse gives a full bake's digest" "$(reported "$1-full" digest)" "$(reported "$1-reuse" digest)"
  echo "$1 after a 20 by 20 edit: full $(cpu "$1-full") CPU-s, with --reuse $(cpu "$1-reuse")," \
    "$(calc %.0f "100 * $(cpu "$1-reuse") / $(cpu "$1-full")")%"
}

reuse() {
  measure_world "plain-$medium"
  check_reuse "plain-$medium" "$(world "plain-$medium")" $((medium / 2 + 100))
}

terrain() {
  local map=${TERRAIN:-$(world "costs-$small")} name
  name=$(basename "$map" .txt)
  measure "$name" "$map"
  check_world "$name"
  by_steps "$name"
  check_reuse "$name" "$map" $(($(wc -l <"$map") * 11 / 20))
}

# The CPU seconds of one command.
cpu_of() {
  local TIMEFORMAT='%U + %S'
  calc %.1f "$({ time "$@" >/dev/null 2>&1; } 2>&1)"
}

maps() {
  local i plain spark start
  for ((i = 1; i <= 150; i++)); do
    [[ -f $data/maps/$i.map ]] || waybake generate --size $((128 + i % 4 * 128)) --seed $i --out "$data/maps/$i.map" >/dev/null
  done
  start=$(cpu_of waybake bake "$(world plain-16)" --out "$scratch/start")
  plain=$(cpu_of waybake bake "$data/maps" --out "$scratch/maps-plain" --no-spark)
  spark=$(cpu_of waybake bake "$data/maps" --out "$scratch/maps-spark")
  expect "all 150 maps have the same digest on both engines" 150 \
    "$(cat "$scratch"/maps-*/*/manifest.json | field digest | sort | uniq -d | wc -l)"
  echo "150 maps: $plain CPU-s without Spark, $spark on local Spark, of which $start to start it;" \
    "$(calc %.2f "($spark - $start) / $plain") times"
}

sections=(worlds growth workers reuse maps cores terrain)
(($# > 0)) || set -- "${sections[@]}"
for section in "$@"; do
  [[ " ${sections[*]} " == *" $section "* ]] || fail "'$section' is none of ${sections[*]}"
done
[[ -z ${TERRAIN:-} || ($TERRAIN == *.txt && -f $TERRAIN) ]] || fail "TERRAIN must be a drawn map's .txt file"
mkdir -p "$data"
install_spark
start_master
start_worker taskset --cpu-list 0
start_worker taskset --cpu-list 1
measure_world plain-16
echo "Start-up: $(calc %.1f "$(reported plain-16 seconds)") s, $(<"$data/plain-16.cpu") CPU-s"
for section in "$@"; do "$section"; done
[[ -z ${missed:-} ]] || fail "some routes did not fit a heap of a quarter of their tables"
