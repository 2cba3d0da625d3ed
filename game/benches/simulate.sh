#!/usr/bin/env bash
# Compares `game simulate` with freebj on one thread, flat and counting, and with itself on two.
# It builds the game, and installs freebj under the target folder.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=${CARGO_TARGET_DIR:-target}
cargo build --quiet --release -p game
cargo install --quiet freebj --version 1.2.2 --root "$target/freebj"

freebj=("$target/freebj/bin/freebj" -n 20M -j 1 -d 6 --s17 --das)
game=("$target/release/game" simulate --rounds 20M --decks 6 --no-surrender --penetration 80)

# Prints a name, then the user, system and wall-clock seconds of a command.
measure() {
    local TIMEFORMAT="$1 %U %S %R"
    { time "${@:2}" >/dev/null 2>&1; } 2>&1
}

# They take turns, and each counts with its best run: a busy machine only ever adds time.
for _ in 1 2 3 4 5 6 7; do
    measure freebj-flat "${freebj[@]}"
    measure flat "${game[@]}" --threads 1
    measure freebj-counting "${freebj[@]}" --hilo --deviations
    measure counting "${game[@]}" --threads 1 --bets 1,2,3,4,5,6 --indices
    measure two-threads "${game[@]}" --threads 2
done | LC_ALL=C awk '
    function compare(name) {
        printf "%-9s freebj %.2f s of CPU, game %.2f s: %.2f times as fast\n",
            name, cpu["freebj-" name], cpu[name], cpu["freebj-" name] / cpu[name]
    }
    { gsub(",", ".") }
    !($1 in cpu) || $2 + $3 < cpu[$1] { cpu[$1] = $2 + $3 }
    !($1 in wall) || $4 < wall[$1] { wall[$1] = $4 }
    END {
        compare("flat")
        compare("counting")
        printf "On two threads, game takes %.2f s by the clock: %.2f times as fast as on one\n",
            wall["two-threads"], wall["flat"] / wall["two-threads"]
    }'
