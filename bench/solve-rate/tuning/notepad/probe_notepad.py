from notepad import Notepad
from probing import rng, show

for _ in range(60):
    pad = Notepad("start", depth=rng.randint(1, 5))
    for _ in range(40):
        position = rng.randint(0, len(pad.text))
        show(
            *rng.choice(
                [
                    (pad.insert, position, rng.choice("xyz")),
                    (pad.delete, position, 2),
                    (pad.undo,),
                    (pad.undo,),
                    (pad.redo,),
                ]
            )
        )
        print(pad.text)
