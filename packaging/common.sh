# shellcheck shell=bash
# What both packages start from.
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

dist=$root/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022

# Builds the product and installs it under the given prefix.
stage_product() {
    build_targets marrow_product
    cmake --install "$build" --prefix "$1" --strip > /dev/null
    version=$("$build/bin/marrow" --version | cut -d ' ' -f 2)
    mkdir -p "$dist"
}
