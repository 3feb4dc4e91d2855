#!/bin/sh
# Creates .venv unless it works already, and installs the project in it.
set -eu

recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

create_venv() {
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        recent "$python" || continue
        echo "Creating .venv with $("$python" --version)."
        "$python" -m venv --clear .venv && return
        echo "Python cannot create .venv. On Debian or Ubuntu: sudo apt-get install python3-venv" >&2
        exit 1
    done
    echo "Cacochymes needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python" >&2
    exit 1
}

{ recent .venv/bin/python && .venv/bin/python -m pip --version >/dev/null 2>&1; } || create_venv
echo "Installing Cacochymes and its dependencies in .venv."
.venv/bin/python -m pip install --quiet --disable-pip-version-check \
    --constraint constraints.txt --editable '.[dev]'
