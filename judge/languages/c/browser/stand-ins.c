/* WASI's library declares system() but does not define it. */
#include <stdlib.h>
int system(const char *command) { return -1; }
