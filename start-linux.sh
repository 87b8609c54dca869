#!/bin/sh
# Double-click, or choose "Run as a Program", to set Cutline up and start it.
here=$(dirname "$(readlink -f "$0")")
# The first start prints progress and may print a command to run, so it needs a terminal.
if [ ! -t 1 ] && [ ! -e "$here/.venv/app.stamp" ] && [ -z "$CUTLINE_HAS_TERMINAL" ] &&
    [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in x-terminal-emulator konsole xterm; do
        if command -v "$terminal" >/dev/null; then
            CUTLINE_HAS_TERMINAL=1 exec "$terminal" -e "$here/start-linux.sh" "$@"
        fi
    done
fi
python3 "$here/start.py" "$@" && exit
status=$?
if [ -t 0 ]; then
    printf 'Press Enter to close.'
    read -r _
fi
exit $status
