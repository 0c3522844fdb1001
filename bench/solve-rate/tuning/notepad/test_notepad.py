from notepad import Notepad


def test_edits():
    pad = Notepad("hello world")
    pad.delete(5, 6)
    pad.insert(0, "oh, ")
    assert pad.text == "oh, hello"


def test_undo_and_redo():
    pad = Notepad("a")
    pad.insert(1, "b")
    assert pad.undo() and pad.text == "a"
    assert pad.redo() and pad.text == "ab"


def test_no_redo_after_typing():
    pad = Notepad("a")
    pad.insert(1, "b")
    pad.undo()
    pad.insert(1, "c")
    assert not pad.redo()


def test_long_history():
    pad = Notepad(depth=2)
    for position, letter in enumerate("abcd"):
        pad.insert(position, letter)
    pad.undo()
    assert pad.text == "abc"
