#!/usr/bin/env bash
# Sets up .venv on Debian or Ubuntu, for `run` or for `test`. Safe to repeat.
# Without root, or on another system, it goes on without the system packages and says what that costs.
set -euo pipefail
cd "$(dirname "$0")/.."
exec </dev/null >&2 # Piped commands are for the daemon, and so is standard output.

purpose=${1:-run}
packages=(ca-certificates gcc libc6-dev portaudio19-dev libspeexdsp1 libasound2-plugins)
[[ $purpose == test ]] && packages+=(pulseaudio pulseaudio-utils espeak-ng chromium strace dbus-daemon mpv mpv-mpris adb openssl systemd)

find_python() {
    for python in "${PYTHON:-python3}" python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            command -v "$python"
            return
        fi
    done
    return 1
}

install_packages() {
    local missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing system packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=120 install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

pip=(.venv/bin/pip install --quiet --disable-pip-version-check --no-compile)
install_python_packages() {
    python=$(find_python) || { echo "Python 3.11 or later is needed. Install it, or set PYTHON to it."; return 1; }
    [[ -x .venv/bin/pip ]] || "$python" -m venv .venv || return
    if [[ $purpose == test ]]; then "${pip[@]}" -e '.[android,bench,cluster,dev,voices]'; else "${pip[@]}" -e .; fi
}

if command -v apt-get >/dev/null; then
    if ! python=$(find_python); then
        # Ubuntu 22.04's own python3 is too old, and it has 3.11 beside it.
        if command -v python3 >/dev/null; then
            packages+=(python3.11 python3.11-venv python3.11-dev)
        else
            packages+=(python3 python3-venv python3-dev)
        fi
    elif [[ $python == /usr/bin/* || $python == /bin/* ]]; then
        packages+=("${python##*/}-venv" "${python##*/}-dev")
    fi
    # Where this Python needs nothing from apt, pip works beside it. What fails here is tried again below.
    (find_python && install_python_packages) &>/dev/null &
    install_packages "${packages[@]}" || echo "Some of these could not be installed: ${packages[*]}"
    echo "Installing Python packages into .venv, which takes a minute or two."
    wait $! || install_python_packages
else
    install_python_packages
fi

# pip would do this on one core, and for the packages' own tests too. Our tests compile what they use.
[[ $purpose == test ]] || .venv/bin/python -m compileall -qq -j0 -x '/tests?/' .venv/lib cockpit &>/dev/null || true
"${pip[@]}" 'pyaudio>=0.2.14' 2>/dev/null ||
    echo "PyAudio could not be built, so there is no sound card. It needs gcc, Python's headers and PortAudio's."
