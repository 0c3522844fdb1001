# Ruff and mypy, with pytest for the types that the Python shims import.
if [ ! -x "$GEMPILOT_TOOLS/bin/mypy" ]; then
  python3 -m venv "$GEMPILOT_TOOLS/python-checks"
  "$GEMPILOT_TOOLS/python-checks/bin/pip" install --quiet mypy==2.5.0 pytest==9.2.0 ruff==0.17.8
  ln -sf "$GEMPILOT_TOOLS"/python-checks/bin/{ruff,mypy} "$GEMPILOT_TOOLS/bin/"
fi
