/* Included before an instrumented program. It declares no name that a program might use. */
#ifdef __cplusplus
extern "C" {
#endif
int gajichigi_enter(int);
void gajichigi_leave(int *);
extern int gajichigi_edit;
int gajichigi_probe(int, int);
int gajichigi_watches(int);
void gajichigi_write(const char *, long long);
void gajichigi_compare(int, int);
#ifdef __cplusplus
}
#endif
#define GAJICHIGI_COUNT(id) int gajichigi_call __attribute__((cleanup(gajichigi_leave))) = gajichigi_enter(id);
