from probing import show
from uritemplate import expand

VALUES = [
    "word",
    "",
    None,
    0,
    7,
    "a/b c",
    "x?y=1&z#",
    "é",
    [],
    ["p/q", "r"],
    {},
    {"k": "v/w", "j": ""},
    [("b", "1"), ("a", ";")],
]

for operator in ["", *"+#./;?&"]:
    for names in ["v", "v*", "v:2", "v,w", "w,v*", "v=fallback"]:
        for value in VALUES:
            show(expand, "/base{" + operator + names + "}", v=value, w="other")
