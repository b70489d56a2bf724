#!/usr/bin/env bash
# Makes a folder that installs and runs with no network: deploy/bundle.sh x86_64|aarch64 DIR [PYTHON_VERSION]
# Run it on any machine where `make run` has worked. docs/running.md says what the head unit needs.
set -euo pipefail
[[ ${1:-} =~ ^(x86_64|aarch64)$ && -n ${2:-} ]] || { sed -n '2s/^# //p' "$0" >&2; exit 2; }
arch=$1 out=$(realpath -m "$2") python=${3:-3.11}
[[ ! -e $out || -z $(ls -A "$out") ]] || { echo "$out is not empty." >&2; exit 2; }
cd "$(dirname "$0")/.."
pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"/{bin,wheels,models,cache/cockpit} "$work/built"

# pip fetches only wheels for another machine, so what is published as pure source is built here first.
"${pip[@]}" wheel --wheel-dir "$work/all" .
cp "$work"/all/*-none-any.whl "$work/built"
platforms=(--platform "manylinux2014_$arch")
for glibc in $(seq 17 36); do platforms+=(--platform "manylinux_2_${glibc}_$arch"); done
"${pip[@]}" download --dest "$out/wheels" --find-links "$work/built" --only-binary :all: \
    --python-version "$python" "${platforms[@]}" "$work"/built/cockpit-*.whl
for name in $(grep -v '^#' deploy/left-out.txt); do rm -f "$out/wheels/$name"-*.whl; done

# Converted models and spoken replies are the same on every machine.
.venv/bin/cockpit models fetch --missing
.venv/bin/python - "$out" <<'END'
import shutil, sys
from pathlib import Path
from cockpit.models import default_folder, default_models

for name in default_models():
    shutil.copytree(default_folder() / name, Path(sys.argv[1], "models", name))
END
# A plain install makes the replies. An extra in .venv would choose another voice, whose replies the bundle never plays.
.venv/bin/python -m venv "$work/plain"
"${pip[@]}" --python "$work/plain/bin/python" install --no-compile --no-deps --no-index "$work"/all/*.whl
XDG_CACHE_HOME=$out/cache "$work/plain/bin/cockpit" models warm --models "$out/models"

cp deploy/{cockpit.service,config.example.yaml} docs/licences.md LICENSE "$out"
cat >"$out/install.sh" <<'END'
#!/bin/sh
# Run once, where the folder is to stay. After that it can be read-only.
set -eu
cd "$(dirname "$0")"
sha256sum --check --quiet SHA256SUMS
# The system's packages are there for its PyAudio, which has no wheel.
"${PYTHON:-python3}" -m venv --system-site-packages venv
venv/bin/python -m pip install --quiet --no-index --no-deps --ignore-installed wheels/*.whl
END
cat >"$out/bin/cockpit" <<'END'
#!/bin/sh
here=$(dirname "$(dirname "$(readlink -f "$0")")")
export COCKPIT_MODELS="${COCKPIT_MODELS:-$here/models}" XDG_CACHE_HOME="${COCKPIT_CACHE:-$here/cache}"
exec "$here/venv/bin/python" -P -m cockpit "$@"
END
chmod -R a+rX "$out"
chmod +x "$out/install.sh" "$out/bin/cockpit"
(cd "$out" && find wheels models cache -type f -print0 | sort -z | xargs -0 sha256sum >SHA256SUMS)
echo "The bundle for $arch and Python $python is in $out ($(du -sh "$out" | cut -f1))."
