#!/bin/sh
# Installs Debian's redis-server if it is missing and we may. Never fails: the tests say what they skip.

command -v redis-server >/dev/null && exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

if command -v apt-get >/dev/null && as_root true 2>/dev/null; then
    echo "redis-server is missing: installing it with apt-get, for the tests."
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends redis-server >/dev/null && exit 0
fi
echo "redis-server is missing and could not be installed: THE REDIS TESTS WILL NOT RUN." >&2
echo "Get it with 'sudo apt-get install redis-server' or 'brew install redis'." >&2
