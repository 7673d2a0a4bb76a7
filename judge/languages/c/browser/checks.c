/* Appended to prelude.c. A WebAssembly trap has no line number, so these handlers of Clang's checks print one, in the
   form of a stack trace. */
struct place { const char *file; uint32_t line; };
static void fail_at(struct place *at, const char *what) {
  fprintf(stderr, "\n#0 in %s:%u\n%s\n", at->file, (unsigned)at->line, what);
  _Exit(1);
}
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { fail_at(at, "division by zero"); }
void __ubsan_handle_type_mismatch_v1(void *at, void *pointer) { fail_at(at, "use of a null pointer"); }
