/* Put before a copy of a program, in C or C++. judge/common/tracing.ts says what it does. Its tables are on the heap,
   where a program that overruns its own arrays does not reach them. */
#include <stdio.h>

enum { GAJICHIGI_TOTALS = 512, GAJICHIGI_GAINS = 12, GAJICHIGI_SIDE = 64 };
struct gajichigi_chain { short length, on_goal, lines[GAJICHIGI_GAINS], gains[GAJICHIGI_GAINS]; };
struct gajichigi_array { const void *address; int rows, changes, cells[GAJICHIGI_SIDE][GAJICHIGI_SIDE]; };
static struct gajichigi_tables {
  struct gajichigi_chain chains[64][GAJICHIGI_TOTALS];
  struct gajichigi_array arrays[32];
  int reached[64], kept[512], hits[512], hit_at[512], changes, written;
  char text[20 * GAJICHIGI_SIDE * GAJICHIGI_SIDE];
} *gajichigi;
static const int gajichigi_goal[] = {GAJICHIGI_GOAL};

__attribute__((constructor(101))) static void gajichigi_start(void) {
  gajichigi = (struct gajichigi_tables *)__builtin_calloc(1, sizeof *gajichigi);
}

static int gajichigi_after(int total) {
  int at = 0;
  while (gajichigi_goal[at] && gajichigi_goal[at] <= total) at++;
  return gajichigi_goal[at];
}

static void gajichigi_extend(int track, int line, long total, long gain) {
  if (track < 0 || total < 0 || gain <= 0 || total >= GAJICHIGI_TOTALS || gain >= GAJICHIGI_TOTALS - total) return;
  struct gajichigi_chain chain = gajichigi->chains[track][total];
  int was_on_goal = chain.length ? chain.on_goal : total == 0 || total == gajichigi_goal[0];
  chain.on_goal = was_on_goal && gajichigi_after(total) == total + gain;
  if (chain.length < GAJICHIGI_GAINS) chain.lines[chain.length] = line, chain.gains[chain.length++] = gain;
  gajichigi->chains[track][total + gain] = chain;
  if (chain.on_goal && total + gain > gajichigi->reached[track]) {
    fprintf(stderr, "@reach %d %d\n", track, gajichigi->reached[track] = total + gain);
  }
}

static void gajichigi_note(int line, int other_track, int track, long other, long value) {
  gajichigi_extend(other_track, line, other, value);
  gajichigi_extend(track, line, value, other);
}

static void gajichigi_keep_number(int site, long value) {
  if (value <= gajichigi->kept[site] || value >= GAJICHIGI_TOTALS) return;
  gajichigi->kept[site] = value;
  for (int track = 0; track < 64; track++) {
    struct gajichigi_chain *chain = &gajichigi->chains[track][value];
    if (!chain->length) continue;
    int written = sprintf(gajichigi->text, "@keep %d %d", track, (int)value);
    for (int at = 0; at < chain->length; at++) {
      written += sprintf(gajichigi->text + written, " %d %d", chain->lines[at], chain->gains[at]);
    }
    fprintf(stderr, "%s\n", gajichigi->text);
  }
}

static void gajichigi_mark(int site) {
  if (gajichigi->hit_at[site] == gajichigi->changes + 1 || gajichigi->hits[site] == 500) return;
  gajichigi->hit_at[site] = gajichigi->changes + 1;
  fprintf(stderr, ++gajichigi->hits[site] == 500 ? "@busy %d\n" : "@mark %d\n", site);
}

/* A parameter has lost its number of rows. That is known if the array was seen whole before. */
static int gajichigi_rows(int array, const void *address, int rows) {
  if (rows) return gajichigi->arrays[array].address = address, gajichigi->arrays[array].rows = rows;
  for (array = 0; array < 32; array++) {
    if (gajichigi->arrays[array].address == address) return gajichigi->arrays[array].rows;
  }
  return 0;
}

static int gajichigi_watches(int array) { return gajichigi->arrays[array].changes < 60000; }

static void gajichigi_cell(int array, int row, int column, int value) {
  int *known = &gajichigi->arrays[array].cells[row][column];
  if (*known == value) return;
  gajichigi->written += sprintf(gajichigi->text + gajichigi->written, " %d %d %d", row, column, *known = value);
}

static void gajichigi_report(int array, int line) {
  if (!gajichigi->written) return;
  gajichigi->written = 0;
  gajichigi->changes++;
  gajichigi->arrays[array].changes++;
  fprintf(stderr, "@grid %d %d%s\n", array, line, gajichigi->text);
  if (!gajichigi_watches(array)) fprintf(stderr, "@cut %d\n", array);
}

#define gajichigi_keep(site, value) gajichigi_keep_number(site, gajichigi_number(value))

#ifdef __cplusplus
/* Of two overloads, the one that takes an int is tried first. */
template <class T> auto gajichigi_as_number(const T &value, int) -> decltype(static_cast<long>(value)) {
  return static_cast<long>(value);
}
template <class T> long gajichigi_as_number(const T &, long) { return -1; }
#define gajichigi_number(value) gajichigi_as_number(value, 0)

template <class Other, class T> T gajichigi_add(int line, int other_track, int track, Other other, T value) {
  gajichigi_note(line, other_track, track, gajichigi_number(other), gajichigi_number(value));
  return value;
}

template <class T, __SIZE_TYPE__ N, class Visit> void gajichigi_each(const T (&items)[N], Visit visit, int) {
  for (int at = 0; at < N && at < GAJICHIGI_SIDE; at++) visit(at, items[at]);
}
template <class T, class Visit>
auto gajichigi_each(const T &items, Visit visit, int) -> decltype(void(items.begin() + 1)) {
  for (int at = 0; at < items.size() && at < GAJICHIGI_SIDE; at++) visit(at, items.begin()[at]);
}
template <class T, class Visit> void gajichigi_each(const T &, Visit, long) {}

template <class T> void gajichigi_row(int array, int row, const T &cells) {
  auto visit = [&](int column, const auto &cell) { gajichigi_cell(array, row, column, gajichigi_number(cell)); };
  gajichigi_each(cells, visit, 0);
}
template <class T, __SIZE_TYPE__ N> void gajichigi_grid_of(int array, T (*const &rows)[N], int) {
  int count = gajichigi_rows(array, rows, 0);
  for (int row = 0; row < count && row < GAJICHIGI_SIDE; row++) gajichigi_row(array, row, rows[row]);
}
template <class T> void gajichigi_grid_of(int array, const T &rows, long) {
  int count = 0;
  gajichigi_each(rows, [&](int row, const auto &cells) { gajichigi_row(array, row, cells), count++; }, 0);
  gajichigi_rows(array, &rows, count);
}
template <class T> void gajichigi_grid(int array, int line, const T &rows) {
  if (gajichigi_watches(array)) gajichigi_grid_of(array, rows, 0), gajichigi_report(array, line);
}
#else
#define gajichigi_number(value) \
  _Generic((value), _Bool: (value), char: (value), signed char: (value), unsigned char: (value), short: (value), \
           int: (value), unsigned: (value), long: (value), long long: (value), default: -1)

#define gajichigi_add(line, other_track, track, other, value) ({ \
    __auto_type gajichigi_value = (value); \
    gajichigi_note(line, other_track, track, gajichigi_number(other), gajichigi_number(gajichigi_value)); \
    gajichigi_value; \
  })

#define gajichigi_length(items) \
  (__builtin_types_compatible_p(__typeof__(items), __typeof__(&(items)[0])) ? 0 : sizeof(items) / sizeof((items)[0]))

#define gajichigi_grid(array, line, rows) ({ \
    int gajichigi_high = gajichigi_watches(array) ? gajichigi_rows(array, rows, gajichigi_length(rows)) : 0; \
    int gajichigi_wide = gajichigi_length((rows)[0]); \
    for (int gajichigi_i = 0; gajichigi_i < gajichigi_high && gajichigi_i < GAJICHIGI_SIDE; gajichigi_i++) \
      for (int gajichigi_j = 0; gajichigi_j < gajichigi_wide && gajichigi_j < GAJICHIGI_SIDE; gajichigi_j++) \
        gajichigi_cell(array, gajichigi_i, gajichigi_j, gajichigi_number((rows)[gajichigi_i][gajichigi_j])); \
    gajichigi_report(array, line); \
  })
#endif
