# Defines run(), which runs a learner's program as main.py, and report(), to call when it has ended. Each host appends
# its own launcher.py. judge/common/telemetry.ts reads the "@gajichigi" lines.
import builtins, io, os, sys

# Deeper calls are counted at the last depth.
MAX_DEPTHS = 512

CASE_FILE = os.path.abspath("gajichigi.in")

real_open = builtins.open
# The program may replace sys.stderr, even with sys.stdout, or close it.
report_descriptor = os.dup(2)
counts = []
reports = set()


def open_case(file, mode="r", *rest, **named):
    """Replaces open(). It supplies /dev/stdin, and if the run redirects input, gives the case for any file that is read."""
    is_own = sys._getframe(1).f_code.co_filename == "main.py"
    if file == "/dev/stdin":
        reports.add("stdin")
        file = CASE_FILE
    elif run.redirects and not isinstance(file, int) and "r" in mode and (is_own or not os.path.exists(file)):
        file = CASE_FILE
        # Older versions of pathlib pass an opener that ignores the name.
        named.pop("opener", None)
    return real_open(file, mode, *rest, **named)


def counted(tree):
    """Decorates every function with count()."""
    import ast

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            decorator = ast.parse("gajichigi_count(%d)" % len(counts), mode="eval").body
            for part in ast.walk(decorator):
                ast.copy_location(part, node)
            node.decorator_list.append(decorator)
            counts.append([0] * MAX_DEPTHS)
    return tree


def count(index, depths={}):
    def decorate(function):
        def call(*given, **named):
            depth = depths.get(index, 0)
            counts[index][min(depth, MAX_DEPTHS - 1)] += 1
            depths[index] = depth + 1
            try:
                return function(*given, **named)
            finally:
                depths[index] = depth

        return call

    return decorate


def run(source, counting, redirects):
    run.redirects = redirects
    module = type(sys)("__main__")
    module.__file__ = "main.py"
    del counts[:]
    reports.clear()
    if counting:
        import ast

        source = counted(ast.parse(source, "main.py"))
        module.gajichigi_count = count
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 2000))
    code = compile(source, "main.py", "exec")
    # Like the real open(), and unlike a plain function, __call__ does not become a method when a class keeps it.
    builtins.open = io.open = open_case.__call__
    # Keeping a reference to the launcher's module stops Python from clearing its globals.
    run.launcher, sys.modules["__main__"] = sys.modules["__main__"], module
    exec(code, module.__dict__)


def report(*more):
    calls = ["calls " + " ".join(str(n) for n in depths if n) for depths in counts if depths[0]]
    for line in list(reports) + calls + list(more):
        os.write(report_descriptor, ("\n@gajichigi %s\n" % line).encode())
