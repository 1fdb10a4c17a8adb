#!/usr/bin/env bash
# Uses what `mvn -Prelease package` built as a user would: the launcher, the core jar alone, and the release archive.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/a folder"
cd "$work/a folder"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect STATUS TEXT COMMAND...: the command ends with this status and prints this text on standard output.
expect() {
  local status=0
  "${@:3}" >out.txt 2>err.txt || status=$?
  [[ $status == "$1" && $(<out.txt) == *"$2"* ]] || fail "${*:3} gave $status: $(cat out.txt err.txt)"
  echo "ok: ${*:3}"
}

ln -s "$root/waybake" link
touch "$root/core/src/main"
./link --version >first.txt 2>first.log &
./link --version >second.txt 2>second.log
wait $!
[[ $(cat first.txt second.txt) == "waybake "*$'\n'"waybake "* ]] || fail "two launchers at once: $(cat ./*.txt ./*.log)"
[[ $(cat first.log second.log | grep -c Building) == 1 ]] || fail "not exactly one of two launchers built"

expect 0 demo.gif ./link demo --out demo
! grep -q Building err.txt || fail "the launcher built again"
expect 0 '"status":"found"' ./link route demo/tables --from 3,4 --to 57,23 --json --png route.png
expect 1 goal-blocked ./link route demo/tables --from 3,4 --to 0,0
expect 2 '' ./link route nowhere --from 3,4 --to 0,0
expect 0 '"cost":1.000000' ./link query demo/tables <<<'distance 3 4 4 4'
expect 0 Wrote ./link pack demo/tables --out keep.waybake

# A Java that is too new for Spark is passed over.
mkdir -p new/bin
ln -s /bin/false new/bin/java
echo 'JAVA_VERSION="25.0.1"' >new/release
expect 0 'waybake ' env JAVA_HOME="$PWD/new" ./link --version

core=("$root"/core/target/waybake-core-*.jar)
[[ ${#core[@]} == 1 && $(wc -c <"${core[0]}") -le 4000000 ]] || fail "want one core jar of at most 4 MB: ${core[*]}"
for jar in "${core[0]}" "$root/dist/target/lib/waybake-jobs.jar"; do
  stray=$(jar --list --file "$jar" | grep '\.class$' | grep -v '^dev/waybake/\|^module-info\.class$' || true)
  [[ -z $stray ]] || fail "$jar holds classes that were not relocated: $stray"
done
exports=$(jar --describe-module --file "${core[0]}" | sed -n 's/^exports //p' | sort | xargs)
[[ $exports == 'dev.waybake dev.waybake.map' ]] || fail "the module exports: $exports"
expect 0 RouteTables.java jar --list --file "$root"/core/target/release/*-sources.jar
expect 0 RouteTables.html jar --list --file "$root"/core/target/release/*-javadoc.jar
mkdir -p source/game
cat >source/game/Game.java <<'JAVA'
package game;

public class Game {
    public static void main(String[] args) {
        var tables = dev.waybake.RouteTables.load(Game.class.getResourceAsStream("/keep.waybake"));
        System.out.println("far " + tables.navigator().distance(3, 12, 30, 12));
        dev.waybake.RouteTables.bakeInto(java.nio.file.Path.of("again"), tables.map(), tables.options());
    }
}
JAVA
expect 0 'far 27.0' java -cp "${core[0]}:." source/game/Game.java
expect 0 '1000 of 1000 right' ./link verify again

# The same game as a module, with no other module of Java than java.base. The internals are closed to it.
echo 'module game { requires dev.waybake; }' >source/module-info.java
expect 0 '' javac -Xlint:all -Werror --module-path "${core[0]}" -d game source/module-info.java source/game/Game.java
cp keep.waybake game
expect 0 'far 27.0' java --limit-modules game --module-path "${core[0]}:game" --module game/game.Game
echo 'package game; class Peek { dev.waybake.internal.format.Columns columns; }' >source/game/Peek.java
expect 1 '' javac --module-path "${core[0]}" -d game source/module-info.java source/game/Peek.java
grep -q 'does not export it' err.txt || fail "the internals are not closed: $(<err.txt)"

tar -xzf "$root"/dist/target/waybake-*.tar.gz
release=$(echo waybake-*/)
expect 0 '' "$release/waybake" bake "$release/data/village.tmx" --out tiled
expect 0 '1000 of 1000 right' "$release/waybake" verify tiled
