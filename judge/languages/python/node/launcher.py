# Appended to prelude.py. Runs main.py once, and reports its time and memory. Its argument is the build's variant.
import atexit


def report_usage():
    import time

    # If the program has replaced sys.stdout, nothing else flushes what it printed before that.
    for stream in sys.__stdout__, sys.__stderr__:
        try:
            stream.flush()
        except (OSError, ValueError):
            pass
    usage = ["cpu %d" % (time.process_time() * 1000)]
    if sys.platform == "linux":
        usage += ["memory " + line.split()[1] for line in real_open("/proc/self/status") if line.startswith("VmHWM")]
    elif sys.platform == "darwin":
        import resource

        usage.append("memory %d" % (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024))
    report(*usage)


atexit.register(report_usage)
counting = sys.argv.pop() == "counting"
source = real_open(os.path.join(sys.path[0], "main.py"), encoding="utf-8").read()
try:
    run(source, counting, bool(os.environ.get("GAJICHIGI_REDIRECT")))
except Exception:
    # The traceback must go to standard error, wherever the program has pointed sys.stderr.
    sys.stderr = sys.__stderr__
    raise
