"""Calls solution(...) from the file argv[1], whose text is in argv[2], for each line of input. runner.go describes the lines."""
import ast
import json
import os
import platform
import sys
import traceback
import types

path = sys.argv[1]
cases = os.fdopen(os.dup(0), encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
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


def names_in(node, context=ast.Load):
    names = {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}
    return names | {"." + n.attr for n in ast.walk(node) if isinstance(n, ast.Attribute) and context is ast.Load}


def leave_tests_out(tree):
    """Drops the statements that call the solution, read input or take the time, and those that use their results."""
    testing = {"solution", "input", "stdin", ".stdin", "exit", ".exit", "unittest", "timeit",
               ".time", ".perf_counter", ".process_time", ".sleep", ".now"}
    kept, dropped = [], []
    for statement in tree.body:
        is_test = bool(names_in(statement) & testing)
        made = names_in(statement, ast.Store)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            made, defines = {statement.name}, True
        else:
            defines = "solution" in made or isinstance(getattr(statement, "value", None), ast.Lambda)
        testing = testing | made if is_test else testing - (made - {"solution"})
        if not is_test or defines:
            kept.append(statement)
        elif "__name__" not in names_in(statement):
            dropped.append(str(statement.lineno))
    tree.body = kept
    return dropped


def load():
    # A dataclass looks its module up by name.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    sys.stdout = sys.stderr = quiet
    exec(code, module.__dict__)
    return getattr(module, "solution", None)


def describe(error):
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    place = " (%s:%d)" % (os.path.basename(path), lines[-1]) if lines else ""
    return "%s: %s%s" % (type(error).__name__, str(error)[:200], place)


try:
    with open(sys.argv[2], encoding="utf-8") as source:
        tree = ast.parse(source.read(), os.path.basename(path))
    left_out = leave_tests_out(tree)
    code = compile(tree, path, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.path.insert(0, os.path.dirname(path))
if left_out:
    reply("~", ", ".join(left_out))
try:
    load()
except BaseException as error:
    reply("#", describe(error))
reply(">", "Python " + platform.python_version())

for line in cases:
    try:
        solution = load()
        if callable(solution):
            reply("=", json.dumps(solution(*json.loads(line)), default=plain, ensure_ascii=False))
        else:
            reply("?")
    except BaseException as error:
        reply("!", describe(error))
