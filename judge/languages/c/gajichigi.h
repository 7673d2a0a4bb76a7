/* Included before a program that counts its calls or tries edits. It declares no name that a program might use. */
#ifdef __cplusplus
extern "C" {
#endif
int gajichigi_enter(int);
void gajichigi_leave(int *);
extern int gajichigi_edit;
#ifdef __cplusplus
}
#endif
#define GAJICHIGI_COUNT(id) int gajichigi_call __attribute__((cleanup(gajichigi_leave))) = gajichigi_enter(id);
