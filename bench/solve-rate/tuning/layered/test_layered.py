from layered import from_arguments, lookup, overlay


def test_sections_are_merged():
    assert overlay({"db": {"host": "a", "port": 1}}, {"db": {"port": 2}}) == {"db": {"host": "a", "port": 2}}


def test_defaults_can_be_used_again():
    defaults = {"debug": False}
    overlay(defaults, {"debug": True})
    assert overlay(defaults, {}) == {"debug": False}


def test_lookup():
    assert lookup({"db": {"port": 5432}}, "db.port") == 5432
    assert lookup({"db": {}}, "db.pool.size", 4) == 4


def test_lookup_zero():
    assert lookup({"retries": 0}, "retries", 3) == 0


def test_arguments():
    assert from_arguments(["db.host=a", "db.options=ssl=on"]) == {"db": {"host": "a", "options": "ssl=on"}}
