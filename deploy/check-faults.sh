#!/usr/bin/env bash
# Does real harm to bakes on a standalone cluster, and checks that each ends in right tables or leaves the old whole.
# Needs Linux, micromamba, and unshare to mount a small disk that only this script sees.
if [[ -z ${OWN_MOUNTS:-} ]]; then OWN_MOUNTS=yes exec unshare --map-root-user --mount "$0" "$@"; fi
# shellcheck source=deploy/tools-lib.sh
source "$(dirname "$0")/tools-lib.sh"

old=$scratch/old.map new=$scratch/new.map out=$scratch/tables log=$scratch/driver.log report=$scratch/report
stage_line='^[a-z].*: 0/[0-9]+$'

plain_bake() {
  waybake bake "$1" --out "$2" --no-spark --json 2>/dev/null | field digest
}

# The digest of tables that load, every file checked, and route rightly.
checked_digest() {
  waybake verify "$1" --random 20 >/dev/null && waybake inspect "$1" --json | field digest
}

start_rebake() {
  : >"$log"
  SPARK_LOG=info start_bake "$new" --out "$out" --json >"$report" 2>>"$log"
}

restore_old() {
  rm -rf "$out"
  cp -R "$scratch/old" "$out"
}

# Sets $executor to the first worker's executor, once that has been given a task of the map's first stage.
catch_executor() {
  await "$driver" "$log" "$stage_line"
  await "$driver" "$log" 'Starting task 1\.0 '
  executor=$(pgrep -P "${workers[0]}")
}

kill_an_executor() {
  restore_old
  start_rebake
  catch_executor
  kill -KILL "$executor"
  finish_bake
  grep -q ExecutorLostFailure "$log" || fail "the killed executor had no task"
  expect "a killed executor leaves right tables" "$new_digest" "$(checked_digest "$out")"
}

stall_an_executor() {
  local submit_options=(--conf spark.speculation=true --conf spark.speculation.quantile=0.5)
  # Spark runs a second copy only on another host, so the second worker goes by another loopback name.
  stop "${workers[1]}"
  unset 'workers[1]'
  WORKER_HOST=localhost start_worker
  restore_old
  start_rebake
  catch_executor
  kill -STOP "$executor"
  (await "$driver" "$log" 'Starting task [0-9]+\.1 ') || stalled_in_vain=yes
  kill -CONT "$executor"
  finish_bake
  [[ -z ${stalled_in_vain:-} ]] && grep -q speculatable "$log" || fail "no task was run twice"
  expect "speculative tasks leave right tables" "$new_digest" "$(checked_digest "$out")"
}

kill_the_driver_at_each_stage() {
  local stage status stages
  stages=$(field steps <"$report" | wc -l)
  restore_old
  for ((stage = 1; stage <= stages; stage++)); do
    start_rebake
    await "$driver" "$log" "$stage_line" $stage
    kill -KILL "$driver"
    status=0
    finish_bake 2>/dev/null || status=$?
    expect "a driver killed in stage $stage of $stages leaves the old tables" "137 $old_digest" \
      "$status $(checked_digest "$out")"
  done
  start_rebake
  finish_bake
  (($(field reused_steps <"$report") > 0)) || fail "the last bake did not resume"
  expect "the resumed bake gives right tables" "$new_digest" "$(checked_digest "$out")"
  expect "it leaves no other table file" "$(field name <"$out/manifest.json" | grep -c parquet)" \
    "$(find "$out" -name '*.parquet' | wc -l)"
}

fill_the_disk() {
  local status=0 out=$scratch/small/tables
  mkdir "$scratch/small"
  mount -t tmpfs -o "size=$(($(du -sk "$scratch/old" | cut -f1) + 256))k" tmpfs "$scratch/small"
  restore_old
  start_rebake
  finish_bake || status=$?
  grep -q '^waybake: Cannot write .*No space left on device' "$log" || fail "the disk did not fill"
  expect "a full disk fails clearly and leaves the old tables" "2 $old_digest" "$status $(checked_digest "$out")"
  umount --lazy "$scratch/small"
}

install_spark
start_master
start_worker
start_worker
waybake generate --size 300 --seed 2 --out "$old"
waybake generate --size 700x500 --out "$new"
old_digest=$(plain_bake "$old" "$scratch/old")
new_digest=$(plain_bake "$new" "$scratch/new")

kill_an_executor
kill_the_driver_at_each_stage
fill_the_disk
stall_an_executor
