// The variables that no runner passes on to a program. JavaScript, Java and awk all read these patterns alike.

/** These force colour or pass options to a runtime, and so could change a verdict. */
export const RUNTIME_SETTINGS =
  "^(FORCE_COLOR|CLICOLOR_FORCE|NODE_OPTIONS|[A-Z0-9_]*JAVA[A-Z0-9_]*_OPTIONS|PYTHON[A-Z0-9_]+)$";

/** These are passed on all the same, because a runtime may not start without them. */
export const SEARCH_PATHS = "^PYTHON(HOME|PATH|PLATLIBDIR|USERBASE)$";

export const isRuntimeSetting = (name: string): boolean =>
  RegExp(RUNTIME_SETTINGS, "i").test(name) && !RegExp(SEARCH_PATHS, "i").test(name);
