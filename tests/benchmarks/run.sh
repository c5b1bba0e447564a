#!/usr/bin/env bash
# run.sh BIN [PART...]: every figure in docs/performance.md. The parts are recorder, game, verdicts, commands, window
# and peers; the default is all. The peers need PEERS_PYTHON, and the folder of their scripts beside the checkout.
set -euo pipefail
bin=$1
shift
export PATH=$bin:$PATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
seed=${SEED:-$RANDOM}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
echo "SEED=$seed"

recorder() {
    recorder-calls-benchmark --benchmark_filter=call/ --benchmark_enable_random_interleaving
    recorder-calls-benchmark --benchmark_filter=frame/
    # One process each, because memory is measured as the process's peak.
    for load in dropping waiting flat_out size; do recorder-load-benchmark --benchmark_filter=$load; done
    mcs -optimize -out:"$scratch/calls.exe" "$root/recorder/csharp/Footfall.cs" "$root/tests/benchmarks/Calls.cs"
    LD_LIBRARY_PATH=$bin/../lib mono "$scratch/calls.exe" "$scratch/calls.db"
}

game() {
    game-benchmark
    # Frames are timed only where there is a display.
    levels-benchmark "$seed" foundry $(find "$root/../shared/real/levels" -name '*.map' 2>/dev/null | sort)
    hyperfine --warmup 1 --shell none \
        "footfall-game foundry --headless --seconds 0.1 --out $scratch/start" \
        "footfall-game foundry --headless --bots 8 --sessions 12 --seconds 300 --seed $seed --out $scratch/bots"
    [[ -z ${DISPLAY:-} ]] || hyperfine --shell none "footfall-game foundry --tester sam --seconds 0.05 --out $scratch/start"
}

verdicts() { verdicts-benchmark 2000 "$seed"; }

make_studies() {
    [[ ! -d $scratch/large ]] || return 0
    make-study "$scratch/large" 200 1 10 "$seed"
    make-study "$scratch/tenfold" 2000 1 10 "$seed"
    make-study "$scratch/small" 2000 2000 1 "$seed"
    # Or the disk would still be writing them while the first commands are timed.
    sync
}

commands() {
    make_studies
    python3 "$root/tests/benchmarks/commands.py" "$scratch" Samples="$root/sample_sessions" Large="$scratch/large" \
        "Ten times that"="$scratch/tenfold" "2,000 files"="$scratch/small"
}

window() {
    make_studies
    for study in "$root/sample_sessions" "$scratch"/{large,tenfold,small}; do
        echo "${study##*/}:"
        footfall info "$study" >/dev/null # So that it is in the system's cache.
        analyzer-benchmark "$study"
    done
}

peers() {
    local scripts=$root/../shared/bench log=$scratch/log.csv
    if [[ -z ${PEERS_PYTHON:-} || ! -d $scripts ]]; then
        echo "The peers weren't run: see docs/performance.md."
        return
    fi
    "$PEERS_PYTHON" "$scripts/make_study.py" "$log" --seed "$seed"
    "$PEERS_PYTHON" "$scripts/peers.py" "$log"
    hyperfine --runs 3 --shell none --prepare "rm -f $scratch/log.db" "footfall import $log -o $scratch/log.db"
    wc --bytes "$scratch/log.db"
    hyperfine --warmup 1 --shell none "footfall heatmap $scratch/log.db --where build=A --where build=B --cell 0.125 \
        --radius 1 --size 1024 -o $scratch/out.png"
    analyzer-benchmark "$scratch/log.db" grid
    analyzer-benchmark "$scratch/log.db"
}

(($# > 0)) || set -- recorder game verdicts commands window peers
for part in "$@"; do
    case $part in
        recorder | game | verdicts | commands | window | peers) "$part" ;;
        *) echo "There is no part called $part." >&2 && exit 2 ;;
    esac
done
