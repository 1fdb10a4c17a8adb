#!/usr/bin/env bash
# Submits a bake to YARN. This recipe has NOT been run: it follows Spark's own manual. The nodes need Java 17.
#   deploy/yarn.sh waybake-jobs.jar hdfs:///maps/world.map --out hdfs:///tables/world [other options of `waybake bake`]
set -euo pipefail
jar=${1:?give the jobs jar, and then the arguments of waybake bake}
shift

# A second attempt resumes the first. spark-submit fails with the bake only if it waits, which a site may have turned off.
exec spark-submit --master yarn --deploy-mode cluster --name waybake \
  --driver-memory "${DRIVER_MEMORY:-1g}" --executor-memory "${EXECUTOR_MEMORY:-8g}" \
  --num-executors "${EXECUTORS:-16}" --executor-cores "${EXECUTOR_CORES:-4}" \
  --conf spark.executor.extraJavaOptions=-XX:+UseParallelGC \
  --conf spark.yarn.maxAppAttempts=2 --conf spark.yarn.submit.waitAppCompletion=true \
  "$jar" bake "$@"
