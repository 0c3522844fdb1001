framework: pytest
tasks:
  unsubscribe-twice:
    request: fix the crash when a widget unsubscribes twice
    file: signals.py
    right: (KeyError, ValueError)
    wrong: KeyError
  no-answer:
    request: fix emit giving None for handlers that were added with once()
    file: signals.py
    right: return handler(*args, **kwargs)
    wrong: handler(*args, **kwargs)
