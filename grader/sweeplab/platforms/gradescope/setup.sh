#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
chmod 700 . # the reference and the secret seed are here

missing=()
for package in g++ make cmake python3-venv libarchive13 tzdata; do
    dpkg-query -W -f '${Status}' "$package" "${package}t64" 2>/dev/null >installed.txt || true
    grep -q 'ok installed' installed.txt || missing+=("$package")
done
rm installed.txt
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

python3 -m venv venv
venv/bin/pip install --quiet --no-cache-dir -r requirements.txt

# Build the checks into the image, so that a submission waits only for its own files.
bash ./run_autograder --prepare
