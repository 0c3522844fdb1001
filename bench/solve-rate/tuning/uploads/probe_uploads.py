from probing import rng, show
from uploads import safe_name, split_extension, unpacked_name, unused_name

for stem in ["a", "quiz", "big log", ".env", "x.gz.y", "gz", " é(1) "]:
    for extension in ["", ".gz", ".png", ".tar.gz", ".svg.gz", ".gz.gz", ".tgz"]:
        name = stem + extension
        for function in [safe_name, split_extension, unpacked_name]:
            show(function, name)
        taken = []
        for _ in range(7):
            taken.append(unused_name(name, taken))
            show(unused_name, name, [entry for entry in taken if rng.random() < 0.8])
