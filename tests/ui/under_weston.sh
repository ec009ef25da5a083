#!/usr/bin/env bash
# under_weston.sh COMMAND...: runs it on a headless Wayland desktop at twice the scale, with no X server.
set -euo pipefail

XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
weston --no-config --backend=headless-backend.so --use-pixman --width=1600 --height=1000 --scale=2 --socket=desktop \
    --log="$XDG_RUNTIME_DIR/log" &
trap 'kill $!; wait; rm -r "$XDG_RUNTIME_DIR"' EXIT
until [[ -S $XDG_RUNTIME_DIR/desktop ]]; do kill -0 $! && sleep 0.05 || exit 1; done
env -u DISPLAY WAYLAND_DISPLAY="$XDG_RUNTIME_DIR/desktop" QT_QPA_PLATFORM=wayland MARROW_TEST_SCALE=2 "$@"
