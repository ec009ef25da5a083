# shellcheck shell=bash
# What the scripts share: the packages that each job needs, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${MARROW_BUILD:-$root/build}
jobs=${MARROW_JOBS:-$(nproc)}

# Debian 12 packages. PACKAGE:PROGRAM is satisfied by that program on the PATH, wherever it came from.
build_packages=(
    g++:g++ cmake:cmake ninja-build:ninja
    qt6-base-dev qt6-3d-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins qt6-wayland qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n libgl-dev libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
    libzip-dev libicu-dev
    libassimp-dev libboost-dev libeigen3-dev libembree-dev libmeshoptimizer-dev libnanoflann-dev
    libtorch-dev libopenblas-dev libspdlog-dev nlohmann-json3-dev libdraco-dev libstb-dev zlib1g-dev
    libpng-dev libtiff-dev libwebp-dev
    libcli11-dev libtbb-dev
)
test_packages=(
    xvfb:xvfb-run xauth:xauth xdotool:xdotool blender:blender python3-numpy assimp-testmodels nodejs:node npm:npm
    godot3-server:godot3-server weston:weston
)
windows_packages=(g++-mingw-w64-x86-64-posix)
lint_packages=("${windows_packages[@]}" git:git python3:python3 clang-format:clang-format clang-tidy:clang-tidy libclang1-14 mypy:mypy)

say() { printf 'marrow: %s\n' "$*" >&2; }
have() { command -v "$1" > /dev/null; }

is_installed() {
    [[ $1 == *:* ]] && have "${1#*:}" && return
    [[ $(dpkg-query -W -f '${db:Status-Status}' "${1%%:*}" 2> /dev/null) == installed* ]]
}

install_missing() {
    have apt-get || { say "this needs Debian's packages: $*" && exit 1; }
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

# Where the libraries come from: MARROW_PACKAGES, or Debian 12's if they are installed or can be, or conda-forge's.
package_source() {
    local package
    [[ -n ${MARROW_PACKAGES:-} ]] && echo "$MARROW_PACKAGES" && return
    if [[ ${MARROW_CUDA:-0} == 0 && ! -d $build/conda && $(. /etc/os-release && echo "$ID-${VERSION_ID:-}") == debian-12 ]]; then
        ((EUID == 0)) || { have sudo && id -Gn | grep -qw sudo; } || sudo -n true 2> /dev/null && echo debian && return
        for package in "${build_packages[@]}"; do is_installed "$package" || { echo conda-forge && return; }; done
        echo debian && return
    fi
    echo conda-forge
}

# Makes or updates the pinned environment in $build/conda, and puts its tools first. It needs no root.
use_conda_forge() {
    local prefix=$build/conda manager torch='libtorch=2.13.0=cpu_generic*' wanted
    [[ ${MARROW_CUDA:-} == 1 || ${MARROW_CUDA:-} == '' && -f $prefix/lib/libtorch_cuda.so ]] &&
        torch='libtorch=2.6.0=cuda126_generic*'
    wanted=$(cat "$root/scripts/conda-forge.txt" && echo "$torch")
    if [[ $wanted != "$(cat "$prefix/pins" 2> /dev/null)" ]]; then
        manager=$(type -P micromamba mamba conda | sed -n 1p) || true
        [[ -n $manager ]] || { say "Debian 12's packages are not to be had here, so put micromamba on the PATH. It needs no root" && exit 1; }
        say "installing the compiler and the libraries from conda-forge into $prefix"
        rm -rf "$prefix" "$build/CMakeCache.txt" "$build/build.ninja"
        local into=(-q -y -p "$prefix" --override-channels -c conda-forge)
        # The override lets a CUDA build install where there is no driver. It then runs on the CPU.
        CONDA_OVERRIDE_CUDA=12.6 "$manager" create "${into[@]}" --file "$root/scripts/conda-forge.txt" "$torch" >&2
        "$manager" install "${into[@]}" --no-deps mlpack=4.7.0 >&2 # For stb_image.h, which has no package of its own.
        echo "$wanted" > "$prefix/pins"
    fi
    export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix CC=x86_64-conda-linux-gnu-gcc CXX=x86_64-conda-linux-gnu-g++
    export CFLAGS="-isystem '$prefix/include'" CXXFLAGS="-isystem '$prefix/include'"
    export LDFLAGS="-L'$prefix/lib' -Wl,-rpath,'$prefix/lib' -Wl,--allow-shlib-undefined"
}

# Provides what a build needs, and with Debian's packages the named ones too. Sets `packages` to their source.
provide() {
    packages=$(package_source)
    case $packages in
    debian) install_missing "${build_packages[@]}" "$@" ;;
    conda-forge) use_conda_forge ;;
    system) ;;
    *) say "MARROW_PACKAGES is debian, conda-forge or system, not $packages" && exit 2 ;;
    esac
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
