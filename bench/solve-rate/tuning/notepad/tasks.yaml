framework: pytest
tasks:
  stale-redo:
    request: fix redo wiping out what I just typed if I had used undo before typing
    file: notepad.py
    right: self._future.clear()
    wrong: ""
  long-session:
    request: fix undo jumping way back after a long editing session
    file: notepad.py
    right: pop(0)
    wrong: pop()
