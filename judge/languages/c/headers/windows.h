#include <stdlib.h>
#include <string.h>
#include <limits.h>
#define Sleep(ms) ((void)0)
