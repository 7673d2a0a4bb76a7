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
    traceback.print_exception(type(error), error, trace, file=sys.__stderr__)


def open_streams(case):
    with real_open(CASE_FILE, "w") as file:
        file.write(case)
    descriptor = os.open(CASE_FILE, os.O_RDONLY)
    if descriptor:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = real_open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = real_open(2, "w", encoding="utf-8", closefd=False)


def has_read_stdin():
    try:
        return os.lseek(0, 0, os.SEEK_CUR) > 0
    except OSError:
        # A program that closed it has used it.
        return True


def launch(source, case, counting, redirects):
    """Gives the exit code. With no case, it only checks the syntax."""
    open_streams(case or "")
    linecache.cache["main.py"] = (len(source), None, source.splitlines(True), "main.py")
    try:
        compile(source, "main.py", "exec") if case is None else run(source, counting, redirects)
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
        if has_read_stdin():
            reports.add("stdin")


def restore():
    vars(builtins).update(names)
    io.open = real_open
    sys.setrecursionlimit(1000)
    for stream in sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__:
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
    # No run may find a file that an earlier one wrote.
    os.chdir(os.path.dirname(CASE_FILE))
    for name in filter(os.path.isfile, os.listdir()):
        os.remove(name)
    open_streams("")
    report()


# The collection after each run then skips all that is loaded by now.
gc.freeze()
# Pyodide hands the last expression to the worker.
launch, restore
