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
recursion_limit = sys.getrecursionlimit()
odd_types = []


def reply(kind, text=""):
    replies.write("@starshot" + kind + text.replace("\n", " ") + "\n")
    replies.flush()


def plain(value):
    """Turns NumPy's values, deques and the like into what JSON has, and notes a type that the judge may refuse."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, bytes) or not hasattr(value, "__len__"):
        return repr(value)
    odd_types.append(type(value).__name__)
    return list(value)


def run_at_once(node):
    """Yields the nodes that run with a statement, which the bodies of the functions that it defines do not."""
    yield node
    if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from run_at_once(child)


def names_in(nodes, context):
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def calls_or_reads(nodes, callers):
    """Reports whether some code calls one of the callers, hands solution to a call, or reads standard input."""
    for call in (n for n in nodes if isinstance(n, ast.Call)):
        called = getattr(call.func, "id", "")
        if called in callers or called == "open" and call.args and getattr(call.args[0], "value", None) == 0:
            return True
        if any(getattr(n, "attr", getattr(n, "id", "")) in ("stdin", "solution") for n in ast.walk(call)):
            return True
    return False


def leave_tests_out(tree):
    """Drops the statements that call the solution or read input, and those that need what they would have made.
    Returns their lines, and the names that went with them."""
    callers, lost, kept, dropped = {"solution", "input"}, set(), [], []
    for statement in tree.body:
        at_once = list(run_at_once(statement))
        made = names_in(at_once, ast.Store) | {n.name for n in at_once if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
        is_test = calls_or_reads(at_once, callers) or names_in(at_once, ast.Load) & (lost - made)
        if is_test and "solution" not in made:
            lost |= made
            if "__name__" not in names_in(at_once, ast.Load):
                dropped.append(str(statement.lineno))
            continue
        kept.append(statement)
        lost -= made
        if calls_or_reads(ast.walk(statement), callers):
            callers |= made
    tree.body = kept
    return dropped, lost


def load():
    # A dataclass looks its module up by name.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    sys.stdout = sys.stderr = quiet
    sys.setrecursionlimit(recursion_limit)
    exec(code, module.__dict__)
    return getattr(module, "solution", None)


def report(error, kind):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    place = " (%s:%d)" % (os.path.basename(path), lines[-1]) if lines else ""
    missing = [name for name in lost if isinstance(error, NameError) and "'%s'" % name in str(error)]
    if missing:
        reply("^", missing[0])
    elif kind == "!" and isinstance(error, RecursionError):
        reply("*", str(len(lines)))
    elif kind == "!" and isinstance(error, MemoryError):
        reply("%")
    else:
        reply(kind, "%s: %s%s" % (type(error).__name__, str(error)[:200], place))


try:
    with open(sys.argv[2], encoding="utf-8") as source:
        tree = ast.parse(source.read(), os.path.basename(path))
    left_out, lost = leave_tests_out(tree)
    code = compile(tree, path, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.path.insert(0, os.path.dirname(path))
if left_out:
    reply("~", ", ".join(left_out))
try:
    load()
except BaseException as error:
    report(error, "#")
reply(">", "Python " + platform.python_version())

for line in cases:
    try:
        solution = load()
        if callable(solution):
            odd_types.clear()
            answer = json.dumps(solution(*json.loads(line)), default=plain, ensure_ascii=False)
            if odd_types:
                reply("&", odd_types[0])
            reply("=", answer)
        else:
            reply("?")
    except BaseException as error:
        report(error, "!")
