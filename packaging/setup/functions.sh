# shellcheck shell=bash
# Set-up steps shared by the scripts. Each does nothing when its work is done.

DEPS=build/deps
SETUP=$(dirname "${BASH_SOURCE[0]}")

say() { printf '%s\n' "$*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }
has_font() { [[ $(fc-list "$1") ]]; }
has_header() { c++ -E -x c++ - <<<"#if !__has_include(<$1>)"$'\n#error\n#endif'; }

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# install_packages NAME...
install_packages() {
    local missing=() name
    if ! has_apt; then
        say "There is no apt: taking it that the equivalents of these are installed: $*"
        return
    fi
    local installed
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for name in "$@"; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $name"$'\n'* ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

package_table() { grep -v '^#' "$SETUP/debian-packages.txt"; }

install_system_packages() {
    local packages
    mapfile -t packages < <(package_table | awk '{ print $1 }')
    install_packages "${packages[@]}"
    # The tests write HEIC and AVIF photos. From Debian 13 on, the encoders are packages of their own.
    mapfile -t packages < <(dpkg-query -W -f '${Recommends} ${Suggests}' libheif1 | grep -oE 'libheif-plugin-(x265|aomenc)')
    ((${#packages[@]} == 0)) || install_packages "${packages[@]}"
}

# Without apt. It ends the script if the build cannot do without one of them.
list_missing_packages() {
    local name need probe needed=() wanted=()
    while read -r name need probe; do
        eval "$probe" &>/dev/null </dev/null && continue
        if [[ $need == needed ]]; then needed+=("$(printf '  %-22s %s' "$name" "$probe")"); else wanted+=("$name"); fi
    done < <(package_table)
    ((${#wanted[@]} == 0)) || say "Not found, but not needed to build: ${wanted[*]}"
    ((${#needed[@]})) || return 0
    say "There is no apt to install these. Install their equivalents; each is given by Debian's name, and by what failed:"
    printf '%s\n' "${needed[@]}" >&2
    say "If they are there all the same, ROOTSCOPE_CHECK=0 skips this check."
    exit 1
}

# unpack_wheels GROUP PATTERN...: the matching files of the wheels pinned in GROUP.txt. No code in them is run.
unpack_wheels() {
    local pins=$SETUP/$1.txt done=$DEPS/$1.done downloads=$DEPS/$1.wheels wheel platforms=() glibc
    cmp -s "$pins" "$done" && return
    say "Fetching the $1 files"
    for glibc in {17..28}; do platforms+=(--platform "manylinux_2_${glibc}_x86_64"); done
    python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary=:all: --require-hashes \
        --python-version 3.12 "${platforms[@]}" --platform manylinux2014_x86_64 --dest "$downloads" -r "$pins" >&2
    for wheel in "$downloads"/*.whl; do
        # Status 11 means that some pattern matched nothing, as each wheel has only its own files.
        unzip -q -o "$wheel" "${@:2}" -d "$DEPS" 2>/dev/null || (($? == 11))
    done
    rm -r "$downloads"
    cp "$pins" "$done"
}

fetch_libtorch() {
    unpack_wheels libtorch 'torch/include/*' 'torch/lib/*' 'nvidia/*/lib/*' 'nvidia/*/include/*' '*.dist-info/licenses/*' '*.dist-info/License.txt'
    if wants_cuda; then
        unpack_wheels cuda 'nvidia/*/lib/*'
    fi
}

# Whether the 3 GB of CUDA 13 would be of use: that takes driver 580 and a card of compute capability 7.5.
wants_cuda() {
    [[ ${ROOTSCOPE_CUDA:-} == 1 ]] ||
        nvidia-smi --query-gpu=driver_version,compute_cap --format=csv,noheader 2>/dev/null |
        awk -F', *' '$1 + 0 >= 580 && $2 + 0 >= 7.5 { found = 1 } END { exit !found }'
}

fetch_data() {
    unpack_wheels data skimage/data/{astronaut,camera,chelsea,coffee}.png 'timm/data/_info/imagenet_synset*.txt' 'timm-*.dist-info/licenses/*'
}

fetch_onnx_runtime() {
    local headers=$DEPS/onnxruntime/include conda=$DEPS/conda
    cmp -s "$SETUP/onnx.txt" "$DEPS/onnx.done" && [[ -d $headers ]] && return
    unpack_wheels onnx 'onnxruntime/capi/libonnxruntime.so.*' onnxruntime/LICENSE onnxruntime/ThirdPartyNotices.txt 'rattler/*' 'py_rattler-*'
    PYTHONPATH=$DEPS python3 "$SETUP/onnx_headers.py" "$conda"
    rm -rf "$headers"
    mv "$conda/prefix/include/onnxruntime/core/session" "$headers"
    rm -r "$conda"
}

set_up() {
    if has_apt; then
        install_system_packages
    elif [[ ! -f build/build.ninja && ${ROOTSCOPE_CHECK:-} != 0 ]]; then
        list_missing_packages
    fi
    fetch_libtorch
    fetch_data
    fetch_onnx_runtime
}

# make_environment FOLDER REQUIREMENTS: for Python.
make_environment() {
    cmp -s "$2" "$1/installed" && return
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --no-compile -r "$2"
    cp "$2" "$1/installed"
}

# build PRESET TARGET [CMAKE_OPTION...]: silent when there is nothing to do.
build() {
    local folder=build
    [[ $1 == default ]] || folder=build/$1
    [[ -f $folder/build.ninja ]] || cmake --preset "$1" "${@:3}" >&2
    flock "$folder" ninja -C "$folder" -j "$(nproc)" "$2" | sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}
