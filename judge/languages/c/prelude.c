/* Linked into an instrumented program, and compiled as C or as C++. It counts calls, reads which edit to switch on,
   and is the handler that -fsanitize=bounds calls. judge/common/telemetry.ts reads the "@gajichigi" lines. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
/* As in judge/common/calls.ts. Deeper calls are counted at the last depth. */
enum { MAX_FUNCTIONS = 64, MAX_DEPTHS = 512 };
static long long calls[MAX_FUNCTIONS][MAX_DEPTHS];
static int depths[MAX_FUNCTIONS];
int gajichigi_edit;

__attribute__((constructor(101))) static void choose_edit(void) {
  const char *edit = getenv("GAJICHIGI_EDIT");
  gajichigi_edit = edit ? atoi(edit) : -1;
}

int gajichigi_enter(int id) {
  int depth = depths[id]++;
  calls[id][depth < MAX_DEPTHS ? depth : MAX_DEPTHS - 1]++;
  return id;
}

void gajichigi_leave(int *id) { depths[*id]--; }

__attribute__((destructor)) static void report_calls(void) {
  for (int id = 0; id < MAX_FUNCTIONS; id++) {
    if (!calls[id][0]) continue;
    fprintf(stderr, "\n@gajichigi calls");
    for (int depth = 0; depth < MAX_DEPTHS && calls[id][depth]; depth++) {
      /* Older versions of MinGW cannot print a long long. */
      fprintf(stderr, " %.0f", (double)calls[id][depth]);
    }
    fprintf(stderr, "\n");
  }
}

/* The experiments of judge/common/experiments.ts. MAX_BRANCHES is as there. */
enum { MAX_BRANCHES = 2048, MAX_WORDS = 1 << 15 };
static char taken[MAX_BRANCHES];
static int reported, word_count;
/* A variable's two descriptions, with a tab between them. They are printed only if they differ. */
static struct { const char *text; long long number; } words[MAX_WORDS];

void gajichigi_took(int branch) {
  if (taken[branch] < 2) taken[branch]++, fprintf(stderr, "\n@gajichigi-experiment took %d\n", branch);
}

int gajichigi_watches(int variable) { return gajichigi_edit < 0 && !(reported >> variable & 1); }

void gajichigi_write(const char *text, long long number) {
  if (word_count < MAX_WORDS) words[word_count].text = text, words[word_count++].number = number;
}

void gajichigi_compare(int site, int variable) {
  int count = word_count, half = count / 2, at = 0;
  word_count = 0;
  /* The first letter is enough to tell the tab, and true from false. */
  int is_same = count % 2 && words[half].text && *words[half].text == '\t';
  for (; is_same && at < half; at++) {
    const char *one = words[at].text, *other = words[half + 1 + at].text;
    is_same = one && other ? *one == *other : one == other && words[at].number == words[half + 1 + at].number;
  }
  if (is_same || count == MAX_WORDS) return;
  reported |= 1 << variable;
  fprintf(stderr, "\n@gajichigi-experiment changed %d %d ", site, variable);
  for (at = 0; at < count; at++) {
    if (words[at].text) fputs(words[at].text, stderr);
    else fprintf(stderr, "%.0f,", (double)words[at].number);
  }
  fprintf(stderr, "\n");
}

/* What the compiler passes to the handler. */
struct type { uint16_t kind, info; char name[1]; };
struct out_of_bounds { const char *file; uint32_t line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds(void *data, void *index) {
  struct out_of_bounds *at = (struct out_of_bounds *)data;
  /* Clearing the column marks a place as reported, so that a loop reports it once. */
  if (!at->column) return;
  fprintf(stderr, "\n%s:%u: index %d out of bounds for type %s\n", at->file, (unsigned)at->line,
          (int)(intptr_t)index, at->array->name);
  at->column = 0;
}
#ifdef __cplusplus
}
#endif
