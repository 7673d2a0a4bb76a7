// Right programs that are awkward to run: what each does, its file, its edits to a right program, and its notes.
import { programText } from "./judge.js";

const cpp = (...edits) =>
  programText(
    "yut.cpp",
    ["#include <iostream>", "#include <cstdio>\n#include <fstream>\n#include <iostream>"],
    ...edits,
  );
const python = (...edits) => programText("ladder.py", ["import sys", "import os, pathlib, sys"], ...edits);
const javascript = (...edits) => programText("ladder.js", ...edits);
const java = (...edits) => programText("yut.java", ...edits);

const FIRST = { cpp: "int main() {", python: "n, m, h =", java: "        StringTokenizer" };

export const AWKWARD = [
  [
    "C++ that keeps logs, debugs only at home, has Windows's names of its own, and mutes itself",
    "yut.cpp",
    cpp(
      ["int rolls[10]", "typedef int __int64;\n__int64 rolls[10]"],
      [
        FIRST.cpp,
        `int getch() { char c; cin >> c; return c - '0'; }\n${FIRST.cpp}
        ofstream log; log.open("log.txt"); fclose(fopen("trace.txt", "w+"));
        if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin), puts("local");`,
      ],
      ["cin >> rolls[i]", "rolls[i] = getch()"],
      ["endl;", 'endl;\n    freopen("/dev/null", "w", stdout);\n    puts("debug");'],
    ),
    [],
  ],
  [
    "C++ that reads one file, logs to another, and prints to a third",
    "yut.cpp",
    cpp(
      [
        FIRST.cpp,
        `${FIRST.cpp}\n    ofstream log; log.open("input.log"); ifstream in; in.open("C:\\\\a.txt"); freopen("out.txt", "w", stdout);`,
      ],
      ["cin >> rolls", "in >> rolls"],
    ),
    ["fixed-input-file", "fixed-output-file"],
  ],
  [
    "Python that debugs only at home, joins its streams, and mutes itself",
    "ladder.py",
    python(
      [
        FIRST.python,
        `sys.stderr = sys.stdout\nopen("log.txt", "w+").close()\nif os.path.exists("input.txt"): print("local")
try:\n    sys.stdin = open("input.txt")\n    print("local")\nexcept OSError: pass\n${FIRST.python}`,
      ],
      ["        sys.exit()", '        sys.stdout = open("/dev/null", "w")\n        print("debug")\n        sys.exit()'],
    ),
    [],
  ],
  [
    "Python in a write-up, which reads its file by pathlib",
    "ladder.md",
    `# 15684\n\nSystem.out.println 대신:\n\n\`\`\`python\n${python([FIRST.python, `input = iter(pathlib.Path("data", "in.txt").read_text().splitlines()).__next__\n${FIRST.python}`])}\`\`\`\n`,
    ["write-up", "fixed-input-file"],
  ],
  [
    "JavaScript that keeps a log, and debugs only at home",
    "ladder.js",
    javascript([
      "const [n,",
      `const fs = require("fs");\nfs.writeFileSync("log.txt", "");\nif (fs.existsSync("input.txt")) console.log("local");
      try { fs.readFileSync("input.txt"); console.log("local"); } catch {}\nconst [n,`,
    ]),
    [],
  ],
];

export const AWKWARD_JAVA = [
  [
    "Java that keeps a log, debugs only at home, has a Paths of its own, joins its streams, and exits by a reference",
    "Main.java",
    java(
      ["    static int best;", "    static int best;\n    static class Paths { static int get(int i) { return i; } }"],
      [
        FIRST.java,
        `new PrintWriter(new File("log.txt")).close(); System.setErr(System.out);
        if (new File("input.txt").exists()) System.out.println("local");\n${FIRST.java}`,
      ],
      [
        "println(best);",
        "print(Paths.get(best));\n        java.util.function.IntConsumer end = System::exit;\n        end.accept(0);",
      ],
    ),
    [],
  ],
  [
    "Java that reads a file beside its log, from a main that is not static",
    "Main.java",
    java(
      ["public static void main", "public void main"],
      [
        FIRST.java,
        `File log = new File("log.txt"); new FileWriter(log).close(); File in = new File("src", "in.txt");\n${FIRST.java}`,
      ],
      ["new InputStreamReader(System.in)", "new FileReader(in)"],
    ),
    ["fixed-input-file", "main-signature"],
  ],
];
