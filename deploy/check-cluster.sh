#!/usr/bin/env bash
# Bakes a small world from S3 to S3 through spark-submit on a standalone cluster, and checks the tables.
# Needs micromamba, mvn and curl. SPARK_VERSION=4.0.1 checks the other Spark.
# shellcheck source=deploy/tools-lib.sh
source "$(dirname "$0")/tools-lib.sh"

install_spark
start_master
start_s3
start_worker
start_worker

waybake generate --size 600x400 --out "$scratch/world.map"
digest=$(waybake bake "$scratch/world.map" --out "$scratch/plain" --no-spark --json 2>/dev/null | field digest)
curl --silent --show-error --fail --noproxy '*' --upload-file "$scratch/world.map" "$bucket_url/world.map" >/dev/null

bake s3a://waybake/world.map --out s3a://waybake/tables --json >"$scratch/s3.report"
expect "Spark $spark_version on S3 gives the digest of --no-spark" "$digest" "$(field digest <"$scratch/s3.report")"

# Reusing an unchanged map reads every file back from S3 and checks it.
bake s3a://waybake/world.map --out "$scratch/copy" --reuse s3a://waybake/tables --json >"$scratch/copy.report"
expect "the tables on S3 are whole" true "$(field unchanged <"$scratch/copy.report")"
waybake verify "$scratch/copy" --random 200
