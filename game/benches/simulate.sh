#!/usr/bin/env bash
# Compares `game simulate` with freebj on one thread, and with itself on two.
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
    measure freebj "${freebj[@]}"
    measure one "${game[@]}" --threads 1
    measure two "${game[@]}" --threads 2
done | LC_ALL=C awk '
    { gsub(",", ".") }
    !($1 in cpu) || $2 + $3 < cpu[$1] { cpu[$1] = $2 + $3 }
    !($1 in wall) || $4 < wall[$1] { wall[$1] = $4 }
    END {
        printf "freebj, one thread  %.2f s of CPU\n", cpu["freebj"]
        printf "game, one thread    %.2f s of CPU: %.2f times as fast\n", cpu["one"], cpu["freebj"] / cpu["one"]
        printf "game, two threads   %.2f s by the clock: %.2f times as fast as on one\n", wall["two"], wall["one"] / wall["two"]
    }'
