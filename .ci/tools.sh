# Sourced by .ci/run before each script in .ci/install/. Tools land outside the checkout and are kept between runs.
export GEMPILOT_TOOLS="${GEMPILOT_TOOLS:-/var/tmp/gempilot-tools}"
export PATH="$GEMPILOT_TOOLS/bin:$PATH"
mkdir -p "$GEMPILOT_TOOLS/bin"

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt_install PACKAGE...
apt_install() {
  [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" = installed ] && return
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "$@"
}

# conda_install PROGRAM [SPEC]: puts PROGRAM from conda-forge on PATH.
conda_install() {
  [ -x "$GEMPILOT_TOOLS/bin/$1" ] && return
  micromamba create --yes --quiet --prefix "$GEMPILOT_TOOLS/conda/$1" --channel conda-forge "${2:-$1}"
  ln -sf "$GEMPILOT_TOOLS/conda/$1/bin/$1" "$GEMPILOT_TOOLS/bin/$1"
}
