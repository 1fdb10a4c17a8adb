#!/usr/bin/env bash
# Submits a bake to Kubernetes. This recipe has NOT been run: it follows Spark's own manual.
#   MASTER=k8s://https://HOST:PORT IMAGE=my/waybake deploy/kubernetes.sh s3a://maps/world.map --out s3a://tables/world
# IMAGE is a Spark image with Java 17, the jars for s3a://, and /opt/waybake/waybake-jobs.jar. SERVICE_ACCOUNT must be
# allowed to start pods and to reach the buckets.
set -euo pipefail

exec spark-submit --master "${MASTER:?set MASTER to the k8s:// URL of the cluster}" --deploy-mode cluster --name waybake \
  --driver-memory "${DRIVER_MEMORY:-1g}" --executor-memory "${EXECUTOR_MEMORY:-8g}" \
  --conf "spark.executor.instances=${EXECUTORS:-16}" --conf "spark.executor.cores=${EXECUTOR_CORES:-4}" \
  --conf spark.executor.extraJavaOptions=-XX:+UseParallelGC \
  --conf "spark.kubernetes.container.image=${IMAGE:?set IMAGE to a Spark image that holds the jobs jar}" \
  --conf "spark.kubernetes.namespace=${NAMESPACE:-default}" \
  --conf "spark.kubernetes.authenticate.driver.serviceAccountName=${SERVICE_ACCOUNT:-spark}" \
  --class dev.waybake.jobs.cli.Main local:///opt/waybake/waybake-jobs.jar bake "$@"
