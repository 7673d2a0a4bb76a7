/* Put before a copy of a program, in C or C++. judge/common/tracing.ts says what it does. Its tables are on the heap,
   where a program that overruns its own arrays does not reach them. */
#include <stdio.h>

enum { TRACER_TOTALS = 512, TRACER_GAINS = 12, TRACER_SIDE = 64 };
struct tracer_chain { short length, on_goal, lines[TRACER_GAINS], gains[TRACER_GAINS]; };
struct tracer_array { const void *address; int rows, changes, cells[TRACER_SIDE][TRACER_SIDE]; };
static struct tracer_tables {
  struct tracer_chain chains[64][TRACER_TOTALS];
  struct tracer_array arrays[32];
  int reached[64], kept[512], hits[512], hit_at[512], changes, written;
  char text[20 * TRACER_SIDE * TRACER_SIDE];
} *tracer_state;
static const int tracer_goal[] = {GAJICHIGI_GOAL};

__attribute__((constructor(101))) static void tracer_start(void) {
  tracer_state = (struct tracer_tables *)__builtin_calloc(1, sizeof *tracer_state);
}

static int tracer_after(int total) {
  int at = 0;
  while (tracer_goal[at] && tracer_goal[at] <= total) at++;
  return tracer_goal[at];
}

static void tracer_extend(int track, int line, long total, long gain) {
  if (track < 0 || total < 0 || gain <= 0 || total >= TRACER_TOTALS || gain >= TRACER_TOTALS - total) return;
  struct tracer_chain chain = tracer_state->chains[track][total];
  int was_on_goal = chain.length ? chain.on_goal : total == 0 || total == tracer_goal[0];
  chain.on_goal = was_on_goal && tracer_after(total) == total + gain;
  if (chain.length < TRACER_GAINS) chain.lines[chain.length] = line, chain.gains[chain.length++] = gain;
  tracer_state->chains[track][total + gain] = chain;
  if (chain.on_goal && total + gain > tracer_state->reached[track]) {
    fprintf(stderr, "@reach %d %d\n", track, tracer_state->reached[track] = total + gain);
  }
}

static void tracer_note(int line, int other_track, int track, long other, long value) {
  tracer_extend(other_track, line, other, value);
  tracer_extend(track, line, value, other);
}

static void tracer_keep_number(int site, long value) {
  if (value <= tracer_state->kept[site] || value >= TRACER_TOTALS) return;
  tracer_state->kept[site] = value;
  for (int track = 0; track < 64; track++) {
    struct tracer_chain *chain = &tracer_state->chains[track][value];
    if (!chain->length) continue;
    int written = sprintf(tracer_state->text, "@keep %d %d", track, (int)value);
    for (int at = 0; at < chain->length; at++) {
      written += sprintf(tracer_state->text + written, " %d %d", chain->lines[at], chain->gains[at]);
    }
    fprintf(stderr, "%s\n", tracer_state->text);
  }
}

static void tracer_mark(int site) {
  if (tracer_state->hit_at[site] == tracer_state->changes + 1 || tracer_state->hits[site] == 500) return;
  tracer_state->hit_at[site] = tracer_state->changes + 1;
  fprintf(stderr, ++tracer_state->hits[site] == 500 ? "@busy %d\n" : "@mark %d\n", site);
}

/* A parameter has lost its number of rows. That is known if the array was seen whole before. */
static int tracer_rows(int array, const void *address, int rows) {
  if (rows) return tracer_state->arrays[array].address = address, tracer_state->arrays[array].rows = rows;
  for (array = 0; array < 32; array++) {
    if (tracer_state->arrays[array].address == address) return tracer_state->arrays[array].rows;
  }
  return 0;
}

static int tracer_watches(int array) { return tracer_state->arrays[array].changes < 60000; }

static void tracer_cell(int array, int row, int column, int value) {
  int *known = &tracer_state->arrays[array].cells[row][column];
  if (*known == value) return;
  tracer_state->written += sprintf(tracer_state->text + tracer_state->written, " %d %d %d", row, column, *known = value);
}

static void tracer_report(int array, int line) {
  if (!tracer_state->written) return;
  tracer_state->written = 0;
  tracer_state->changes++;
  tracer_state->arrays[array].changes++;
  fprintf(stderr, "@grid %d %d%s\n", array, line, tracer_state->text);
  if (!tracer_watches(array)) fprintf(stderr, "@cut %d\n", array);
}

#define tracer_keep(site, value) tracer_keep_number(site, tracer_number(value))

#ifdef __cplusplus
/* Of two overloads, the one that takes an int is tried first. */
template <class T> auto tracer_as_number(const T &value, int) -> decltype(static_cast<long>(value)) {
  return static_cast<long>(value);
}
template <class T> long tracer_as_number(const T &, long) { return -1; }
#define tracer_number(value) tracer_as_number(value, 0)

template <class Other, class T> T tracer_add(int line, int other_track, int track, Other other, T value) {
  tracer_note(line, other_track, track, tracer_number(other), tracer_number(value));
  return value;
}

template <class T, __SIZE_TYPE__ N, class Visit> void tracer_each(const T (&items)[N], Visit visit, int) {
  for (int at = 0; at < N && at < TRACER_SIDE; at++) visit(at, items[at]);
}
template <class T, class Visit>
auto tracer_each(const T &items, Visit visit, int) -> decltype(void(items.begin() + 1)) {
  for (int at = 0; at < items.size() && at < TRACER_SIDE; at++) visit(at, items.begin()[at]);
}
template <class T, class Visit> void tracer_each(const T &, Visit, long) {}

template <class T> void tracer_row(int array, int row, const T &cells) {
  auto visit = [&](int column, const auto &cell) { tracer_cell(array, row, column, tracer_number(cell)); };
  tracer_each(cells, visit, 0);
}
template <class T, __SIZE_TYPE__ N> void tracer_grid_of(int array, T (*const &rows)[N], int) {
  int count = tracer_rows(array, rows, 0);
  for (int row = 0; row < count && row < TRACER_SIDE; row++) tracer_row(array, row, rows[row]);
}
template <class T> void tracer_grid_of(int array, const T &rows, long) {
  int count = 0;
  tracer_each(rows, [&](int row, const auto &cells) { tracer_row(array, row, cells), count++; }, 0);
  tracer_rows(array, &rows, count);
}
template <class T> void tracer_grid(int array, int line, const T &rows) {
  if (tracer_watches(array)) tracer_grid_of(array, rows, 0), tracer_report(array, line);
}
#else
#define tracer_number(value) \
  _Generic((value), _Bool: (value), char: (value), signed char: (value), unsigned char: (value), short: (value), \
           int: (value), unsigned: (value), long: (value), long long: (value), default: -1)

#define tracer_add(line, other_track, track, other, value) ({ \
    __auto_type tracer_value = (value); \
    tracer_note(line, other_track, track, tracer_number(other), tracer_number(tracer_value)); \
    tracer_value; \
  })

#define tracer_length(items) \
  (__builtin_types_compatible_p(__typeof__(items), __typeof__(&(items)[0])) ? 0 : sizeof(items) / sizeof((items)[0]))

#define tracer_grid(array, line, rows) ({ \
    int tracer_high = tracer_watches(array) ? tracer_rows(array, rows, tracer_length(rows)) : 0; \
    int tracer_wide = tracer_length((rows)[0]); \
    for (int tracer_i = 0; tracer_i < tracer_high && tracer_i < TRACER_SIDE; tracer_i++) \
      for (int tracer_j = 0; tracer_j < tracer_wide && tracer_j < TRACER_SIDE; tracer_j++) \
        tracer_cell(array, tracer_i, tracer_j, tracer_number((rows)[tracer_i][tracer_j])); \
    tracer_report(array, line); \
  })
#endif
