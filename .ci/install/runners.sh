# shellcheck shell=bash
# The test runners that __tests__/system/runners*.test.ts really run.
export GEMPILOT_RUNNERS="$GEMPILOT_TOOLS/runners"
command -v make >/dev/null || apt_install make
command -v mvn >/dev/null || apt_install maven default-jdk-headless
command -v go >/dev/null || conda_install go
command -v cargo >/dev/null || apt_install cargo
conda_install gradle
conda_install uv

if [ ! -f "$GEMPILOT_RUNNERS/ready" ] || [ ! -d "$GEMPILOT_RUNNERS/node/node_modules/mocha" ]; then
  mkdir -p "$GEMPILOT_RUNNERS/node"
  python3 -m venv "$GEMPILOT_RUNNERS/python"
  "$GEMPILOT_RUNNERS/python/bin/pip" install --quiet pytest==8.4.2 django==5.2.7
  npm install --silent --prefix "$GEMPILOT_RUNNERS/node" jest@30 vitest@3 mocha@11 pnpm@10 yarn@1
  # The sandbox shows the installations that PATH leads to.
  ln -sf "$GEMPILOT_RUNNERS/node/node_modules/.bin/"{pnpm,yarn} "$GEMPILOT_RUNNERS/python/bin/django-admin" "$GEMPILOT_TOOLS/bin/"
  touch "$GEMPILOT_RUNNERS/ready"
fi
