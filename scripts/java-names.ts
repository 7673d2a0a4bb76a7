// Usage: npm run java:names -- JAVA...   Give it the `java` of JDK 17 and that of the newest JDK.
import { writeFileSync } from "node:fs";
import { jdkNames } from "./java/names.js";

const FILE = "judge/languages/java/compiler/types/jdk-names.json";
const javas = process.argv.slice(2);
if (javas.length === 0) throw new Error("Give the path of at least one `java` command.");
writeFileSync(FILE, `${JSON.stringify(jdkNames(javas), null, 2)}\n`);
