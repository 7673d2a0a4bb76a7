# Appended to prelude.py. One interpreter serves every run: launch() makes a run, and restore() undoes its changes.
import atexit, gc, linecache, traceback

descriptors = [os.dup(1), os.dup(2)]
names = dict(vars(builtins))
own_main = sys.modules["__main__"]
launcher_file = sys._getframe().f_code.co_filename


def print_error(error):
    """Prints a traceback without the launcher's own frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == launcher_file:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def open_streams(case):
    with real_open("input.txt", "w") as file:
        file.write(case)
    descriptor = os.open("input.txt", os.O_RDONLY)
    if descriptor:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(2, "w", encoding="utf-8", closefd=False)


def launch(source, case, counting):
    """Gives the exit code. With no case, it only checks the syntax."""
    open_streams(case or "")
    linecache.cache["main.py"] = (len(source), None, source.splitlines(True), "main.py")
    try:
        compile(source, "main.py", "exec") if case is None else run(source, counting)
        return 0
    except SystemExit as ending:
        if isinstance(ending.code, int) or ending.code is None:
            return int(ending.code or 0) % 256
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        print_error(error)
        return 1
    finally:
        atexit._run_exitfuncs()


def restore():
    vars(builtins).update(names)
    io.open = real_open
    sys.setrecursionlimit(1000)
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        try:
            stream.flush()
        except Exception:
            pass
    # A file that the program left open must be closed now, and not in the middle of the next run.
    run.launcher = sys.modules["__main__"] = own_main
    sys.stdin = sys.stdout = sys.stderr = None
    gc.enable()
    gc.collect()
    os.dup2(descriptors[0], 1)
    os.dup2(descriptors[1], 2)
    open_streams("")
    report()
    sys.stderr.flush()


# The collection after each run then skips all that is loaded by now.
gc.freeze()
# Pyodide hands the last expression to the worker.
launch, restore
