#!/usr/bin/env bash
# Starts a standalone Spark master and workers on 127.0.0.1, submits one bake, and stops them.
#   SPARK_HOME=~/spark deploy/standalone.sh world.map --out tables [other options of `waybake bake`]
# Settings, with their defaults: WORKERS=2 WORKER_CORES=1 EXECUTOR_MEMORY=2g DRIVER_MEMORY=1g SPARK_LOG=error
# shellcheck source=deploy/cluster-lib.sh
source "$(dirname "$0")/cluster-lib.sh"

(($# > 0)) || fail "give the arguments of 'waybake bake', such as: world.map --out tables"
start_master
for ((i = 0; i < ${WORKERS:-2}; i++)); do start_worker; done
bake "$@"
