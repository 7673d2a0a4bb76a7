import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-OmitStackTraceInFastThrow",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
];

/** Starts one JVM that compiles and runs programs, one at a time. */
export function startJdk() {
  const jvm = spawn("java", [...FLAGS, "test/toolchains/java/Oracle.java"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: jvm.stdout })[Symbol.asyncIterator]();
  async function ask(source: string, inputs: string[] = []) {
    jvm.stdin.write(`${[source, ...inputs].map((text) => Buffer.from(text).toString("base64")).join(" ")}\n`);
    const [line, message, ...rest] = (await replies.next()).value
      .split(" ")
      .map((field: string) => Buffer.from(field, "base64").toString());
    const runs = Array.from({ length: rest.length / 3 }, (_, index) => ({
      output: rest[3 * index],
      error: rest[3 * index + 1],
      exitCode: Number(rest[3 * index + 2]),
    }));
    return { refusal: line ? { line: Number(line), message } : undefined, runs };
  }
  return { ask, stop: () => void jvm.kill() };
}
