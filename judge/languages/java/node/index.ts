// Builds Java with the machine's JDK.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../../../lib/judge/languages.js";
import { CASE_FILE } from "../../../common/shims.js";
import { ERROR_FILE, OUTPUT_FILE } from "../../../hosts/node/streams.js";
import { type InstallLines, missingTool, type NodeToolchain, runTool } from "../../../hosts/node/toolchain.js";
import { java } from "../index.js";
import { prepare, respelled } from "../prepare.js";
import RUNNER from "./Runner.java" with { type: "text" };

const INSTALL: InstallLines = {
  linux: "sudo apt install default-jdk",
  darwin: "brew install --cask temurin",
  win32: "winget install EclipseAdoptium.Temurin.21.JDK",
};

/** A warm process cannot reset or imitate these, so a program that uses one gets a new process for each case. */
const NEEDS_OWN_PROCESS =
  /\b(FileDescriptor|Runtime|Executors?|ForkJoin\w*|parallel\w*|Timer|setPropert\w+|setDefault\w*|setDaemon)\b|\bSystem\.(out\.write|console|exit)\b|static\s+java\.lang\.System/;

const JVM_FLAGS = [`-Xmx${LIMITS.java.memoryMb}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
const JAVAC_FLAGS = [
  "-J-XX:TieredStopAtLevel=1",
  "-J-XX:+UseSerialGC",
  "-J-Duser.language=en",
  "-encoding",
  "UTF-8",
  "-nowarn",
];

export const javaToolchain: NodeToolchain = () => async (text, _variant, folder) => {
  const { source, className, method, adaptations } = prepare(text);
  writeFileSync(join(folder, "Main.java"), source);
  writeFileSync(join(folder, "Runner.java"), RUNNER);
  mkdirSync(join(folder, "classes"));

  const { JAVA_HOME } = process.env;
  for (const bin of [...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []), ""]) {
    const javac = join(bin, "javac");
    const compiled = await runTool(
      [javac, ...JAVAC_FLAGS, "-cp", "classes", "-d", "classes", "Main.java", "Runner.java"],
      folder,
    );
    // Without a JDK, macOS still has a `javac`, which always fails.
    if (!compiled || (!compiled.ok && !(await runTool([javac, "-version"], folder))?.ok)) continue;
    if (!compiled.ok) return { tool: "javac", log: respelled(compiled.log) };
    // The path is relative to a lane's folder, because an absolute one may hold Korean, which not every locale allows.
    const command = [join(bin, "java"), ...JVM_FLAGS, "-cp", "../classes", "gajichigi.Runner", className, method];
    const warm = [...command, "../classes", CASE_FILE, OUTPUT_FILE, ERROR_FILE];
    const canBeWarm = !NEEDS_OWN_PROCESS.test(java.codeOf(source));
    return { tool: "javac", log: "", adaptations, launch: { command, warm: canBeWarm ? warm : undefined } };
  }
  throw missingTool({ en: "JDK (javac)", ko: "JDK(javac)" }, INSTALL);
};
