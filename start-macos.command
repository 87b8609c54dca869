#!/bin/sh
# Double-click to set Cutline up and start it.
for python in python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
    if command -v "$python" >/dev/null; then
        exec "$python" "$(dirname "$0")/start.py" "$@"
    fi
done
echo "Cutline needs Python 3.11 to 3.15, from python.org."
exit 1
