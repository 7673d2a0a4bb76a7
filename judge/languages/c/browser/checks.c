/* Appended to prelude.c. A WebAssembly trap has no line number, so these handlers of Clang's checks print one, in the
   form of a stack trace. */
struct place { const char *file; uint32_t line; };
static void fail_at(struct place *at, const char *what) {
  fprintf(stderr, "\n#0 in %s:%u\n%s\n", at->file, (unsigned)at->line, what);
  _Exit(1);
}
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { fail_at(at, "division by zero"); }
void __ubsan_handle_type_mismatch_v1(void *at, void *pointer) { fail_at(at, "use of a null pointer"); }

/* No right search goes nearly this deep, and the stack always overflows later than this. */
enum { RUNAWAY_DEPTH = 500 };
static int function_lines[MAX_FUNCTIONS];

int gajichigi_enter_at(int id, int line) {
  function_lines[id] = line;
  return gajichigi_enter(id);
}

/* The worker calls this after a trap. It gives the line of the function whose recursion ran away, or 0. */
__attribute__((export_name("runaway_line"))) int runaway_line(void) {
  int deepest = 0;
  for (int id = 0; id < MAX_FUNCTIONS; id++) if (depths[id] > depths[deepest]) deepest = id;
  return depths[deepest] > RUNAWAY_DEPTH ? function_lines[deepest] : 0;
}
