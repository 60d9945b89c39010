"""Calls solution(...) from the file argv[1], whose text is in argv[2], for each line of input. runner.go describes the lines."""
import json
import os
import sys
import traceback

path = sys.argv[1]
cases = os.fdopen(os.dup(0), encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
nowhere = os.open(os.devnull, os.O_RDWR)
for stream in (0, 1):
    os.dup2(nowhere, stream)
quiet = open(os.devnull, "w", encoding="utf-8", errors="replace")


def reply(kind, text=""):
    replies.write("@starshot" + kind + text.replace("\n", " ") + "\n")
    replies.flush()


def plain(value):
    """Turns NumPy's values, deques and the like into what JSON has."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return repr(value) if isinstance(value, (set, bytes)) or not hasattr(value, "__len__") else list(value)


try:
    with open(sys.argv[2], encoding="utf-8") as source:
        code = compile(source.read(), path, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.path.insert(0, os.path.dirname(path))
reply(">")

for line in cases:
    sys.stdout = sys.stderr = quiet
    try:
        names = {"__name__": "solution", "__file__": path}
        exec(code, names)
        if not callable(names.get("solution")):
            reply("?")
            continue
        reply("=", json.dumps(names["solution"](*json.loads(line)), default=plain))
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
        place = " (%s:%d)" % (os.path.basename(path), lines[-1]) if lines else ""
        reply("!", "%s: %s%s" % (type(error).__name__, str(error)[:200], place))
