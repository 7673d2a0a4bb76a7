/* Reports the program's own time and memory as it exits, since a run is often over before it can be measured from
   outside. */
#include <stdio.h>
#ifdef _WIN32
#define PSAPI_VERSION 2
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0601
#include <windows.h>
#include <psapi.h>
__attribute__((constructor)) static void no_crash_dialog(void) { SetErrorMode(SEM_NOGPFAULTERRORBOX); }
__attribute__((destructor)) static void report_usage(void) {
  FILETIME created, ended, kernel, user;
  PROCESS_MEMORY_COUNTERS memory;
  if (GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user))
    fprintf(stderr, "\n@gajichigi cpu %lu\n", kernel.dwLowDateTime / 10000 + user.dwLowDateTime / 10000);
  if (GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory))
    fprintf(stderr, "\n@gajichigi memory %lu\n", (unsigned long)(memory.PeakWorkingSetSize / 1024));
}
#else
#include <sys/resource.h>
__attribute__((destructor)) static void report_usage(void) {
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  long ms = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
  long kilobytes = used.ru_maxrss / 1024;
#ifdef __linux__
  /* On Linux, ru_maxrss is never less than the size of the parent process. */
  char line[256];
  FILE *status = fopen("/proc/self/status", "r");
  while (status && fgets(line, sizeof line, status)) sscanf(line, "VmHWM: %ld", &kilobytes);
#endif
  fprintf(stderr, "\n@gajichigi cpu %ld\n\n@gajichigi memory %ld\n", ms, kilobytes);
}
#endif
