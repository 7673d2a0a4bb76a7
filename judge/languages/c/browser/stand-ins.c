/* Linked into every program in the page, to make it fail as it would under GCC. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* WASI's library declares system() but does not define it. */
__attribute__((weak)) int system(const char *command) { return -1; }

/* The line of the latest subscript or call of at(). Only a sanitized build sets it: see checks.h. */
int gajichigi_line;

static void print_line(void) {
  if (gajichigi_line) fprintf(stderr, "\n#0 in main.cpp:%d\n", gajichigi_line);
}

/* Ends the program with a segmentation fault's exit code. libc++'s own messages start with a place in its headers. */
void gajichigi_container_fault(const char *message) {
  const char *failed = strstr(message, "failed: ");
  if (strstr(message, "bounds")) print_line();
  fprintf(stderr, "\n%s\n", failed ? failed + strlen("failed: ") : message);
  _Exit(139);
}

/* With no exceptions, libc++ calls this where it would throw. It says so as GCC's library does. */
void verbose_abort(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void verbose_abort(const char *format, ...) {
  char text[300], name[40], detail[200] = "";
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  if (strstr(text, " was thrown") && sscanf(text, "%39s %*[^\"]\"%199[^\"]", name, detail) > 0) {
    /* stoi() and its like throw out_of_range too, but their lines are not marked. */
    if (!strcmp(name, "out_of_range") && strncmp(detail, "sto", 3)) print_line();
    fprintf(stderr, "\nterminate called after throwing an instance of 'std::%s'\n  what():  %s in %s\n", name, name,
            *detail ? detail : "the library");
  } else {
    fprintf(stderr, "\n%s\n", text);
  }
  _Exit(134);
}
