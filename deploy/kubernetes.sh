#!/usr/bin/env bash
# Submits a bake to Kubernetes. This recipe has NOT been run on a cluster: it follows Spark's manual and source.
#   MASTER=k8s://https://HOST:PORT IMAGE=my/waybake deploy/kubernetes.sh s3a://maps/world.map --out s3a://tables/world
# IMAGE is a Spark image with Java 17, the jars for s3a://, and /opt/waybake/waybake-jobs.jar. SERVICE_ACCOUNT must be
# allowed to start pods and to reach the buckets. It ends with the bake's status, and needs kubectl to learn it.
set -euo pipefail
server=${MASTER:?set MASTER to the k8s:// URL of the cluster}
server=${server#k8s://}
[[ $server == *://* ]] || server=https://$server
namespace=${NAMESPACE:-default}
pod=waybake-$(date +%s)-$RANDOM$RANDOM-driver

fail() {
  echo "kubernetes.sh: $1" >&2
  exit "${2:-2}"
}

ask_pod() {
  kubectl get pod "$pod" --server "$server" --namespace "$namespace" -o "jsonpath={$1}"
}

command -v kubectl >/dev/null || fail "kubectl is needed to learn how the bake ends; install it"

spark-submit --master "$MASTER" --deploy-mode cluster --name waybake \
  --driver-memory "${DRIVER_MEMORY:-1g}" --executor-memory "${EXECUTOR_MEMORY:-8g}" \
  --conf "spark.executor.instances=${EXECUTORS:-16}" --conf "spark.executor.cores=${EXECUTOR_CORES:-4}" \
  --conf spark.executor.extraJavaOptions=-XX:+UseParallelGC \
  --conf "spark.kubernetes.container.image=${IMAGE:?set IMAGE to a Spark image that holds the jobs jar}" \
  --conf "spark.kubernetes.namespace=$namespace" --conf "spark.kubernetes.driver.pod.name=$pod" \
  --conf spark.kubernetes.submission.waitAppCompletion=true \
  --conf "spark.kubernetes.authenticate.driver.serviceAccountName=${SERVICE_ACCOUNT:-spark}" \
  --class dev.waybake.jobs.cli.Main local:///opt/waybake/waybake-jobs.jar bake "$@"

# spark-submit ends with 0 however the driver did (SPARK-26365), and also if it only lost its watch on the pod.
while true; do
  phase=$(ask_pod .status.phase) || fail "cannot tell how the bake ended, as pod $pod is gone or out of reach"
  case $phase in
    Succeeded) exit 0 ;;
    Pending | Running) sleep 5 ;;
    *) break ;;
  esac
done
# An evicted pod has no status of its own.
status=$(ask_pod '.status.containerStatuses[?(@.name=="spark-kubernetes-driver")].state.terminated.exitCode') || true
[[ $status =~ ^[1-9][0-9]*$ ]] || status=2
fail "the bake did not succeed (phase $phase); see: kubectl logs --namespace $namespace $pod" "$status"
