// Appended to prelude.cjs, and loaded before the program. It gives the case to a program that reads a file with a
// fixed name, and reports the program's time and memory as it exits.
const fs = require("node:fs");
const { readFileSync } = fs;
const report = (text) => fs.writeSync(2, `\n@gajichigi ${text}\n`);

function caseFor(file) {
  if (typeof file !== "string" || /\.([cm]?js|json)$/.test(file)) return file;
  if (file !== "/dev/stdin") report("file");
  return "input.txt";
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
