# Shared by the scripts: installs what is missing, and says so. Source it from the top folder.

# need PACKAGE TEST...: notes the Debian package unless the test command succeeds.
missing_packages=()
need() {
    local package=$1
    shift
    "$@" >/dev/null 2>&1 || missing_packages+=("$package")
}

has_package() { [[ $(dpkg-query -W -f '${Status}' "$1") == *"ok installed" ]]; }
has_header() { echo "#include <$1>" | c++ -E -x c++ -; }

need_grader_tools() {
    need g++ command -v c++
    need make command -v make
    need cmake command -v cmake
    need git command -v git
    need doctest-dev has_header doctest/doctest.h
    need python3-venv python3 -c 'import ensurepip, sys; assert sys.version_info >= (3, 10)'
    need libarchive-dev python3 -c 'from ctypes.util import find_library as f; assert f("archive")'
    if [[ $(uname) == Linux ]]; then
        need bubblewrap command -v bwrap
    fi
}

install_missing_packages() {
    ((${#missing_packages[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install these (Debian's names) with your package manager, then run this again:" >&2
        printf '  %s\n' "${missing_packages[@]}" >&2
        exit 2
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing with apt: ${missing_packages[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing_packages[@]}"
}

# sync_python [UV OPTIONS]: the locked Python environment, in .venv and on the PATH.
sync_python() {
    if [[ ! -x .venv/bin/uv ]]; then
        echo "Making a Python environment in .venv"
        python3 -m venv .venv
        .venv/bin/python -m pip install --quiet --disable-pip-version-check uv
    fi
    export PATH="$PWD/.venv/bin:$PATH"
    uv sync --quiet --frozen --inexact --python .venv/bin/python "$@"
}
