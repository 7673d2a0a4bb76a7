/* Reports the program's own time and memory as it exits, since a run is often over before it can be measured from
   outside. */
#include <stdio.h>
#include <unistd.h>

/* The program may point stderr at its output or at a log, so the report goes to a copy made before it starts. */
static int report_descriptor;
__attribute__((constructor(101))) static void keep_stderr(void) { report_descriptor = dup(2); }

static void report(const char *what, unsigned long amount) {
  char line[64];
  if (write(report_descriptor, line, sprintf(line, "\n@gajichigi %s %lu\n", what, amount)) < 0) return;
}

#ifdef _WIN32
#include <windows.h>
#include <psapi.h>
typedef BOOL(WINAPI *MemoryInfo)(HANDLE, PROCESS_MEMORY_COUNTERS *, DWORD);
__attribute__((constructor)) static void no_crash_dialog(void) { SetErrorMode(SEM_NOGPFAULTERRORBOX); }
__attribute__((destructor)) static void report_usage(void) {
  FILETIME created, ended, kernel, user;
  PROCESS_MEMORY_COUNTERS memory;
  /* It is looked up by name, because older versions of MinGW can link it only with -lpsapi. */
  MemoryInfo memory_info = (MemoryInfo)GetProcAddress(GetModuleHandleA("kernel32.dll"), "K32GetProcessMemoryInfo");
  if (GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user))
    report("cpu", kernel.dwLowDateTime / 10000 + user.dwLowDateTime / 10000);
  if (memory_info && memory_info(GetCurrentProcess(), &memory, sizeof memory))
    report("memory", memory.PeakWorkingSetSize / 1024);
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
  report("cpu", ms);
  report("memory", kilobytes);
}
#endif
