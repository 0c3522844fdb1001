"""Settings built from layers, such as defaults, a file and the command line."""

from typing import Any

Settings = dict[str, Any]


def overlay(base: Settings, override: Settings) -> Settings:
    """New settings in which `override` wins. Sections are merged key by key."""
    merged = dict(base)
    for key, value in override.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = overlay(merged[key], value)
        else:
            merged[key] = value
    return merged


def lookup(settings: Settings, path: str, default: Any = None) -> Any:
    """The value at a dotted path, or `default` where it is absent or None."""
    value: Any = settings
    for key in path.split("."):
        if not isinstance(value, dict):
            return default
        value = value.get(key)
    return default if value is None else value


def from_arguments(arguments: list[str]) -> Settings:
    """Reads "section.key=value" arguments. A later one wins."""
    settings: Settings = {}
    for argument in arguments:
        path, text = argument.split("=", 1)
        layer: Any = text
        for key in reversed(path.split(".")):
            layer = {key: layer}
        settings = overlay(settings, layer)
    return settings
