# shellcheck shell=bash
# What the scripts in this folder share: a standalone Spark cluster on 127.0.0.1 that ends with the script.
set -euo pipefail
unset CDPATH

home=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
servers=()
workers=()

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

waybake() {
  "$home/waybake" "$@"
}

# Ends these processes, which this script started.
stop() {
  local pid
  for pid in "$@"; do kill "$pid" 2>/dev/null || true; done
  for pid in "$@"; do wait "$pid" 2>/dev/null || true; done
}

clean_up() {
  stop ${driver:+"$driver"}
  stop ${workers[@]+"${workers[@]}"}
  stop ${servers[@]+"${servers[@]}"}
  rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# await PID LOG PATTERN [COUNT]: waits until the process has logged that many matching lines.
await() {
  local deadline=$((SECONDS + 180))
  until (($(grep -cE -- "$3" "$2" || true) >= ${4:-1})); do
    if ((SECONDS > deadline)) || ! kill -0 "$1" 2>/dev/null; then
      tail -n 30 "$2" >&2
      fail "no '$3' in the log above"
    fi
    sleep 0.05
  done
}

# Sets $jar, after the launcher has built it if need be.
find_jar() {
  waybake --version >/dev/null
  jar=$home/lib/waybake-jobs.jar
  [[ -f $jar ]] || jar=$home/dist/target/lib/waybake-jobs.jar
}

# Starts a master and sets $master to its URL. A secret keeps other users of this machine from running code on it.
start_master() {
  [[ -x ${SPARK_HOME:-}/bin/spark-class ]] || fail "set SPARK_HOME to an unpacked Spark 3.5 or 4.0"
  find_jar
  export SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1 SPARK_LOCAL_DIRS=$scratch SPARK_CONF_DIR=$scratch
  export SPARK_DAEMON_MEMORY=256m SPARK_DAEMON_JAVA_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
  cat >"$scratch/spark-defaults.conf" <<END
spark.authenticate true
spark.authenticate.secret $(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
spark.master.rest.enabled false
spark.ui.enabled false
spark.ui.killEnabled false
END
  : >"$scratch/master.log"
  "$SPARK_HOME/bin/spark-class" org.apache.spark.deploy.master.Master --host 127.0.0.1 --port 0 --webui-port 0 \
    >>"$scratch/master.log" 2>&1 &
  servers+=($!)
  await $! "$scratch/master.log" 'I have been elected leader'
  master=$(grep -oE -m1 'spark://127\.0\.0\.1:[0-9]+' "$scratch/master.log")
}

# start_worker [COMMAND...]: adds a worker, run through the command if there is one.
start_worker() {
  local log=$scratch/worker-${#workers[@]}.log
  : >"$log"
  "$@" "$SPARK_HOME/bin/spark-class" org.apache.spark.deploy.worker.Worker \
    --host "${WORKER_HOST:-127.0.0.1}" --port 0 --webui-port 0 \
    --cores "${WORKER_CORES:-1}" --memory "${EXECUTOR_MEMORY:-2g}" --work-dir "${log%.log}" "$master" >>"$log" 2>&1 &
  workers+=($!)
  await $! "$log" 'Successfully registered with master'
}

# Starts `waybake bake` with these arguments under spark-submit, and sets $driver to its process.
# The array $submit_options holds more options for spark-submit.
start_bake() {
  printf '%s\n' "rootLogger.level = ${SPARK_LOG:-error}" 'rootLogger.appenderRef.console.ref = console' \
    'appender.console.type = Console' 'appender.console.name = console' 'appender.console.target = SYSTEM_ERR' \
    >"$scratch/driver-log4j2.properties"
  "$SPARK_HOME/bin/spark-submit" --master "$master" \
    --driver-memory "${DRIVER_MEMORY:-1g}" --executor-memory "${EXECUTOR_MEMORY:-2g}" \
    --driver-java-options "-XX:TieredStopAtLevel=1 -Dlog4j2.configurationFile=$scratch/driver-log4j2.properties" \
    --conf spark.executor.extraJavaOptions=-XX:+UseParallelGC \
    --conf "spark.cores.max=$((${#workers[@]} * ${WORKER_CORES:-1}))" --conf spark.scheduler.minRegisteredResourcesRatio=1 \
    ${submit_options[@]+"${submit_options[@]}"} "$jar" bake "$@" &
  driver=$!
}

# Waits for the driver and returns its exit status.
finish_bake() {
  local status=0
  wait "$driver" || status=$?
  driver=
  return $status
}

bake() {
  start_bake "$@"
  finish_bake
}

# field NAME: the values of a field in the JSON on standard input, one a line.
field() {
  grep -oE "\"$1\": ?\"?[^\",}]*" | sed -E 's/^[^:]*: ?"?//'
}
