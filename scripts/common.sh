# shellcheck shell=bash
# What the scripts share: the packages that each job needs, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${MARROW_BUILD:-$root/build}
jobs=${MARROW_JOBS:-$(nproc)}

# Debian 12 packages. PACKAGE:PROGRAM is satisfied by that program on the PATH, wherever it came from.
build_packages=(
    g++:g++ cmake:cmake ninja-build:ninja
    qt6-base-dev qt6-3d-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n libgl-dev libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
    libzip-dev libicu-dev
    libassimp-dev libboost-dev libopenmesh-dev libeigen3-dev libembree-dev libmeshoptimizer-dev libnanoflann-dev
    libtorch-dev libopenblas-dev libspdlog-dev nlohmann-json3-dev libdraco-dev libstb-dev zlib1g-dev
    libpng-dev libtiff-dev libwebp-dev
    libcli11-dev libtbb-dev
)
test_packages=(
    xvfb:xvfb-run xauth:xauth xdotool:xdotool blender:blender python3-numpy assimp-testmodels nodejs:node npm:npm
    godot3-server:godot3-server
)
lint_packages=(git:git python3:python3 clang-format:clang-format clang-tidy:clang-tidy libclang1-14 mypy:mypy)

say() { printf 'marrow: %s\n' "$*" >&2; }
have() { command -v "$1" > /dev/null; }

is_installed() {
    [[ $1 == *:* ]] && have "${1#*:}" && return
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${1%%:*}" 2> /dev/null) == installed* ]]
}

install_missing() {
    if ! have apt-get; then
        say "there is no apt here, so nothing is installed for you; docs/install.md lists what is needed"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do is_installed "$package" || missing+=("${package%%:*}"); done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        have sudo || { say "as root, run: apt-get install --no-install-recommends ${missing[*]}" && exit 1; }
        as_root=(sudo)
    fi
    say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 || say "some package lists could not be refreshed"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

configure() {
    [[ -f $build/build.ninja ]] && return
    local options=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON "-DMARROW_CHECK_ODR=${MARROW_CHECK_ODR:-OFF}" "$@")
    have ccache && options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    # No mold: 1.10 now and then lays out a program with thread-local data so that it cannot be loaded.
    cmake -S "$root" -B "$build" -G Ninja "${options[@]}" >&2
}

# Builds the named targets. Standard output is left to the program that runs next.
build_targets() {
    configure
    cmake --build "$build" --parallel "$jobs" --target "$@" >&2
}
