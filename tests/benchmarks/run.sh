#!/usr/bin/env bash
# run.sh BIN [LOG.csv]: every figure in docs/performance.md that is Footfall's own. It takes about ten minutes.
set -euo pipefail
export PATH=$1:$PATH
log=${2:-}
samples=$(dirname "${BASH_SOURCE[0]}")/../../sample_sessions
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

recorder-calls-benchmark --benchmark_filter=call/ --benchmark_enable_random_interleaving
recorder-calls-benchmark --benchmark_filter=frame/
# One process each, because memory is measured as the process's peak.
for load in dropping waiting flat_out size; do recorder-load-benchmark --benchmark_filter=$load; done

game-benchmark
# Frames are timed only where there is a display.
levels-benchmark 7 foundry
verdicts-benchmark
hyperfine --warmup 1 --shell none \
    "footfall info '$samples'" \
    "footfall heatmap '$samples' -o $scratch/out.png" \
    "footfall compare '$samples' --a session=1 --b session=2 -o $scratch/out.png" \
    "footfall-game --headless --bots 8 --seconds 300 --seed 1 --out $scratch/bots"

[[ -n $log ]] || exit 0
hyperfine --runs 3 --shell none --prepare "rm -f $scratch/log.db" "footfall import '$log' -o $scratch/log.db"
wc --bytes "$scratch/log.db"
hyperfine --warmup 1 --shell none \
    "footfall info $scratch/log.db" \
    "footfall heatmap $scratch/log.db --where build=A --where build=B --cell 0.125 --radius 1 --size 1024 -o $scratch/out.png"
analyzer-benchmark "$scratch/log.db"
