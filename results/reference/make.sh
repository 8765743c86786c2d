#!/usr/bin/env bash
# Makes the reference results anew, in about an hour and a quarter. Run it on JDK 17, on an idle machine.
# Usage: results/reference/make.sh JDK_25_HOME
set -euo pipefail
jdk25=$1
unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS # JMH would save their values in jmh.json
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

jar() { java -jar ../../benchmarks.jar "$@"; }
run() { jar "${@:2}" -rff "$1.csv"; }

tuned=flag,onepass,bytes,swar,vector

run lookahead LookaheadBenchmark -p kernel=flag,onepass,bytes,table -p size=4,5,8,20 -p rating=cells,score,empty \
  -f 10 -r 100ms --baseline flag
run lookahead-8 LookaheadBenchmark -p size=8 -f 4
run move MoveBenchmark -f 4
run playout PlayoutBenchmark -f 4
run default
jar compare default.csv --output default.svg
run long -f 12
run cold --cold -p kernel=$tuned -f 12
run programs --program ../../docs/Solution.java --program ../../docs/FastSolution.java -f 10
sed 's/MOVES = 5/MOVES = 10/' ../../docs/FastSolution.java > "$scratch/FastSolution.java"
run programs-10 --program "$scratch/FastSolution.java" -p depth=10 -f 10
run jdks --runtime jdk17= --runtime jdk25="$jdk25" -p kernel=$tuned -f 5
run depth -p kernel=$tuned -p search=pruned -p depth=10 -f 6
run pruned-4 -p kernel=flag,table,vector -p search=pruned -p size=4 -p workload=sparse -f 4
run 128-bits -p kernel=$tuned -f 6 -jvmArgsAppend -XX:MaxVectorSize=16

# A full board on which nothing can move, so that every branch is predicted.
awk 'BEGIN { for (cell = 0; cell < 400; cell++) printf "%d%s", 2 + 2 * ((cell + int(cell / 20)) % 2), cell % 20 == 19 ? "\n" : " " }' \
  > "$scratch/still.txt"
run still --boards "$scratch/still.txt" -p kernel=stack,queue,flag,rotate,onepass -f 6
run three-pass --kernel-path ../../docs/ThreePassGrid.java --kernel-path ../../docs/ThreePassFlat.java \
  -p kernel=ThreePassGrid,ThreePassFlat,flag --baseline flag -f 6
run scans --kernel-path Scans.java -p kernel=ScansOnce,ScansTwice -f 12

for n in 1 2 3 4 5; do
  echo "class Copy$n implements merge2048.kernel.MergeKernel {
    public merge2048.kernel.Workspace open(int size, int slots) {
      return merge2048.kernel.Kernels.named(\"flag\").open(size, slots); } }"
done > "$scratch/Copies.java"
run copies --kernel-path "$scratch/Copies.java" -p kernel=Copy1,Copy2,Copy3,Copy4,Copy5

workloads=uniform,sparse,merging,played
run lean -p kernel=stack,queue,flag,rotate -p size=4,8,16,32,64 -p workload=$workloads -f 12 -r 50ms --baseline flag
jar compare lean.csv --baseline flag --output lean.svg
run sweep -p size=4,16,64 -p workload=$workloads -f 4 -r 50ms
