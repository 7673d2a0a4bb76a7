/* Included before an instrumented program. It declares no name that a program might use. */
#ifdef __cplusplus
extern "C" {
#endif
int gajichigi_enter(int);
void gajichigi_leave(int *);
extern int gajichigi_edit;
void gajichigi_took(int);
int gajichigi_watches(int);
void gajichigi_write(const char *, long long);
void gajichigi_compare(int, int);
#ifdef __cplusplus
}
#endif
/* Branches are reported only while no edit is switched on, so that trying edits stays quick. */
static inline int gajichigi_probe(int gajichigi_id, int gajichigi_holds) {
  if (gajichigi_edit < 0) gajichigi_took(2 * gajichigi_id + gajichigi_holds);
  return gajichigi_holds;
}
#define GAJICHIGI_COUNT(id) int gajichigi_call __attribute__((cleanup(gajichigi_leave))) = gajichigi_enter(id);
