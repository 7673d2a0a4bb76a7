// Appended to prelude.cjs, and loaded before the program. It supplies /dev/stdin, gives the case for any file that is
// read if the run redirects input, and reports the program's time and memory as it exits.
const fs = require("node:fs");
const { readFileSync } = fs;
const report = (text) => fs.writeSync(2, `\n@gajichigi ${text}\n`);

const CASE_FILE = require("node:path").resolve("gajichigi.in");

function caseFor(file) {
  if (file === "/dev/stdin") {
    report("stdin");
    return CASE_FILE;
  }
  // Node reads the program and its modules by the same functions.
  const isData = typeof file !== "number" && !/\.([cm]?js|json)$/.test(`${file}`);
  return isData && process.env.GAJICHIGI_REDIRECT ? CASE_FILE : file;
}

for (const name of ["readFileSync", "readFile", "createReadStream"]) {
  const read = fs[name];
  fs[name] = (file, ...rest) => read(caseFor(file), ...rest);
}
require("node:module").syncBuiltinESMExports();

process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const onLinux = process.platform === "linux" && /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "latin1"));
  fs.writeSync(2, gajichigiCalls.report());
  report(`cpu ${Math.round((userCPUTime + systemCPUTime) / 1000)}`);
  report(`memory ${onLinux ? onLinux[1] : maxRSS}`);
});
