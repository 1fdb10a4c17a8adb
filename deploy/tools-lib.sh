# shellcheck shell=bash
# What the checks in this folder need: Spark and SeaweedFS from conda-forge, Hadoop's S3 jars from Maven, and an S3
# server on 127.0.0.1. Downloads are kept in $WAYBAKE_TOOLS. SPARK_VERSION is 3.5.5 or 4.0.1.
# shellcheck source=deploy/cluster-lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/cluster-lib.sh"

tools=${WAYBAKE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/waybake}
spark_version=${SPARK_VERSION:-3.5.5}

# install_package NAME VERSION FILE: unpacks a package, without its dependencies, unless it has that file already.
install_package() {
  [[ -x $tools/$1-$2/$3 ]] && return
  command -v micromamba >/dev/null || fail "found no micromamba to install $1 with"
  micromamba create --yes --quiet --prefix "$tools/$1-$2" --override-channels --channel conda-forge --no-deps "$1=$2" >&2
}

install_spark() {
  install_package pyspark "$spark_version" bin/spark-class
  SPARK_HOME=$(dirname "$(find "$tools/pyspark-$spark_version" -type d -path '*pyspark/jars')")
  export SPARK_HOME
}

# Sets $s3_jars to the class path that this Spark's Hadoop needs for s3a://.
install_s3_jars() {
  local artifact artifacts=(org.apache.hadoop:hadoop-aws:3.3.4 com.amazonaws:aws-java-sdk-bundle:1.12.262)
  [[ $spark_version == 3.* ]] || artifacts=(org.apache.hadoop:hadoop-aws:3.4.1 software.amazon.awssdk:bundle:2.24.6)
  s3_jars=
  for artifact in "${artifacts[@]}"; do
    local name=${artifact#*:}
    local file=$tools/jars/${name/:/-}.jar
    [[ -f $file ]] || (cd "$scratch" && mvn --batch-mode --quiet dependency:copy "-Dartifact=$artifact" \
      "-DoutputDirectory=$tools/jars" >&2)
    s3_jars=${s3_jars:+$s3_jars:}$file
  done
}

# Starts SeaweedFS with the bucket s3a://waybake, sets $bucket_url to its plain HTTP view, and points bakes at it.
start_s3() {
  install_package seaweedfs 4.18 bin/weed
  install_s3_jars
  local weed=$tools/seaweedfs-4.18/bin/weed port=$((20000 + RANDOM % 500 * 4)) secret=$RANDOM$RANDOM$RANDOM
  mkdir "$scratch/s3"
  printf '{"identities":[{"name":"check","credentials":[{"accessKey":"check","secretKey":"%s"}],"actions":["Admin"]}]}' \
    "$secret" >"$scratch/s3.json"
  : >"$scratch/s3.log"
  (cd "$scratch/s3" && exec "$weed" server -dir . -ip 127.0.0.1 -ip.bind 127.0.0.1 -master.telemetry=false \
    -master.peers none -master.port $port -master.volumeSizeLimitMB 256 \
    -volume.port $((port + 1)) -volume.max 64 -volume.preStopSeconds 0 \
    -filer.port $((port + 2)) -filer.localSocket "$scratch/filer.sock" \
    -s3 -s3.ip.bind 127.0.0.1 -s3.port $((port + 3)) -s3.port.iceberg 0 -s3.localSocket "$scratch/s3.sock" \
    -s3.config "$scratch/s3.json") >>"$scratch/s3.log" 2>&1 &
  servers+=($!)
  await $! "$scratch/s3.log" 'Start Seaweed S3 API Server'
  "$weed" shell -master "127.0.0.1:$port" <<<'s3.bucket.create -name waybake' >>"$scratch/s3.log" 2>&1
  bucket_url=http://127.0.0.1:$((port + 2))/buckets/waybake
  # With the provider, endpoint and region all named, the client asks no other address.
  cat >>"$scratch/spark-defaults.conf" <<END
spark.driver.extraClassPath $s3_jars
spark.executor.extraClassPath $s3_jars
spark.hadoop.fs.s3a.aws.credentials.provider org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider
spark.hadoop.fs.s3a.access.key check
spark.hadoop.fs.s3a.secret.key $secret
spark.hadoop.fs.s3a.endpoint http://127.0.0.1:$((port + 3))
spark.hadoop.fs.s3a.endpoint.region us-east-1
spark.hadoop.fs.s3a.path.style.access true
spark.hadoop.fs.s3a.connection.ssl.enabled false
END
}

# expect WHAT WANTED FOUND
expect() {
  [[ -n $2 && $2 == "$3" ]] || fail "$1: wanted '$2' but found '$3'"
  echo "ok: $1"
}
