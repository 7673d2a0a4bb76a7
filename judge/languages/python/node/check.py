# Tells whether this interpreter can run main.py: it fails on a syntax error, and prints a line for a missing module.
# It also prints the interpreter's real path, because starting it through a version manager's wrapper is slow.
import sys
assert sys.version_info[0] == 3
print("@interpreter " + sys.executable)
import ast, importlib.util
source = open("main.py", encoding="utf-8").read()
compile(source, "main.py", "exec")
for node in ast.parse(source).body:
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [getattr(node, "module", None)]
    if any(name and not importlib.util.find_spec(name.split(".")[0]) for name in names):
        print("@lacks a module")
