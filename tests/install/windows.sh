#!/usr/bin/env bash
# Cross-compiles the recorder to a DLL, records with it under Wine, and opens the session with this machine's build.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
out=$root/build/windows
sqlite=$out/sqlite/Library

if [[ ! -f $sqlite/bin/sqlite3.dll ]]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch conda-forge's SQLite for Windows." >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$out/sqlite" --platform win-64 --channel conda-forge --no-deps libsqlite
fi
cmake -S "$root" -B "$out" -G Ninja --log-level=WARNING -DFOOTFALL_PROGRAMS=OFF -DFOOTFALL_WARNINGS_AS_ERRORS=ON \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
    -DSQLite3_INCLUDE_DIR="$sqlite/include" -DSQLite3_LIBRARY="$sqlite/lib/sqlite3.lib"
cmake --build "$out" --target footfall_shared
cp "$sqlite/bin/sqlite3.dll" "$out/bin"

game="$out/Spiele für Zoë"
rm -rf "$game"
mkdir "$game"
cp "$out"/bin/{footfall,sqlite3}.dll "$game"
x86_64-w64-mingw32-gcc-posix "$root/tests/install/consumer/walk.c" -I"$root/recorder/include" "$game/footfall.dll" \
    -o "$game/walk.exe"
# Twice, as the second session is added to the file of the first.
for _ in 1 2; do (cd "$game" && LC_ALL=C.UTF-8 WINEPREFIX=$out/wine WINEDEBUG=-all wine walk.exe); done

info=$("$root/build/bin/footfall" info "$game/Zoë's café 地図.db")
echo "$info"
grep -q '^2 sessions.* 4,000 positions' <<<"$info"
echo "Windows games need footfall.dll and sqlite3.dll, from $out/bin"
