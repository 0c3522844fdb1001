from signals import Signals


def test_emit():
    signals = Signals()
    signals.on("saved", str.upper)
    signals.on("saved", len)
    assert signals.emit("saved", "doc") == ["DOC", 3]


def test_off():
    signals = Signals()
    signals.on("saved", len)
    assert signals.off("saved", len)
    assert not signals.off("saved", len)
    assert not signals.off("closed", len)


def test_once():
    signals = Signals()
    signals.once("saved", len)
    assert signals.emit("saved", "doc") == [3]
    assert signals.emit("saved", "doc") == []
