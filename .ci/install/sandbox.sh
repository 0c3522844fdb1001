# Every Linux route, and the tools whose projects must work inside. Go, Rust, Maven and pyenv come with the machine.
apt_install bubblewrap sudo iproute2 procps postgresql python3-pip python3-venv
conda_install uv
if [ ! -x "$GEMPILOT_TOOLS/sandbox/node_modules/.bin/corepack" ]; then
  npm install --prefix "$GEMPILOT_TOOLS/sandbox" --silent --no-audit --no-fund --ignore-scripts corepack@0.34.0
fi
# A Python that is on no PATH, under the name that uv gives its own.
uv_python="$GEMPILOT_TOOLS/sandbox/uv-pythons/cpython-3.12.11-linux-$(uname -m)-gnu"
[ -x "$uv_python/bin/python3" ] || micromamba create --yes --quiet --prefix "$uv_python" --channel conda-forge python=3.12.11
