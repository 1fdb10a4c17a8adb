#!/usr/bin/env bash
# Does real harm to bakes on a standalone cluster, and checks that each ends in right tables or leaves the old whole.
# Needs Linux, micromamba, mvn, curl, and unshare to mount a small disk that only this script sees.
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

# Freezes the first worker's executor in the map's first stage, and sets $executor to it once it holds a task.
freeze_executor() {
  local id
  await "$driver" "$log" 'Starting task 1\.0 '
  executor=$(pgrep -P "${workers[0]}" -x java)
  id=$(grep -oE 'Asked to launch executor [^/]*/[0-9]+' "$scratch/worker-0.log" | tail -n 1)
  kill -STOP "$executor"
  sleep 1
  await "$driver" "$log" "Starting task .*executor ${id##*/}," $(($(grep -c "Finished task .*executor ${id##*/})" "$log") + 1))
}

kill_an_executor() {
  restore_old
  start_rebake
  freeze_executor
  kill -KILL "$executor"
  finish_bake
  # Spark uses the second wording for a task that the executor had not yet reported as running.
  grep -qE 'ExecutorLostFailure|being computed, its executor exited' "$log" || fail "the killed executor had no task"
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
  freeze_executor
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
  # The last stage only copies, and may publish before a signal lands.
  for ((stage = 1; stage < stages; stage++)); do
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

kill_the_driver_on_s3() {
  # Long enough that the next driver starts before the lease ends, even on a busy machine.
  local out=s3a://waybake/tables submit_options=(--conf spark.hadoop.waybake.lease.timeout=75s)
  start_s3
  bake "$old" --out $out >/dev/null 2>"$log"
  start_rebake
  await "$driver" "$log" "$stage_line" 4
  kill -KILL "$driver"
  finish_bake 2>/dev/null || true
  expect "a driver killed on S3 leaves the old manifest" "$old_digest" \
    "$(curl --silent --noproxy '*' "$bucket_url/tables/manifest.json" | field digest)"
  start_rebake
  finish_bake
  grep -q '^Waiting for another bake' "$log" || fail "the next bake did not wait for the dead one's lease"
  (($(field reused_steps <"$report") > 0)) || fail "the bake on S3 did not resume"
  bake "$new" --out "$scratch/copy" --reuse $out --json >"$report" 2>"$log"
  expect "the next bake on S3 gives right tables" "true $new_digest" \
    "$(field unchanged <"$report") $(checked_digest "$scratch/copy")"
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
kill_the_driver_on_s3
