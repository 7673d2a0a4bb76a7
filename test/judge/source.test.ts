// What the judge reads in a source and changes in it, without building it.
import { expect, test } from "vitest";
import { searchCalls } from "../../judge/common/calls.js";
import { spliced } from "../../judge/common/source.js";
import { Tokens } from "../../judge/common/tokens.js";
import { programInWriteUp } from "../../judge/common/write-up.js";
import { DEFINITIONS, languageOfCommand, languageOfText } from "../../judge/languages/index.js";
import { numberEdits } from "../../judge/pipeline/experiments/edits.js";
import { puzzleOfText } from "../../judge/pipeline/puzzles.js";
import { Submission } from "../../judge/pipeline/submission.js";
import { programText } from "../support/judge.js";

const { python } = DEFINITIONS;

const withCallCounting = (source, language) =>
  DEFINITIONS[language].withCallCounting(source, DEFINITIONS[language].codeOf(source));

test.each([
  ["cpp", 'freopen("a\\\\b.txt",\n "r", stdin); f();', "stdin\n; f();", ["fixed-input-file"]],
  ["cpp", '// freopen("in.txt", "r", stdin);', '// freopen("in.txt", "r", stdin);', []],
  ["cpp", '#ifdef LOCAL\nsystem("pause");\n#endif', "#ifdef LOCAL\n0;\n#endif", []],
  ["c", 'fopen_s(&f, name, "r");', '(!(*(&f) = fopen("gajichigi.in", "r")));', ["visual-studio", "fixed-input-file"]],
  [
    "cpp",
    'ifstream in; ofstream log; log.open("a"); in.open(name);',
    'ifstream in; ofstream log; log.open("a"); in.open("gajichigi.in");',
    ["fixed-input-file"],
  ],
  ["cpp", 'ifstream in("자료/1.txt");', 'ifstream in("gajichigi.in");', ["fixed-input-file"]],
  ["c", 'freopen_s(&f, "o.txt", "w", stdout);', "0;", ["fixed-output-file", "visual-studio"]],
  [
    "c",
    'fopen("log.txt", "w"); system("ls"); puts("scanf_s");',
    'fopen("log.txt", "w"); system("ls"); puts("scanf_s");',
    [],
  ],
  ["c", 'void main() { system("PAUSE"); return; }', "int main() { 0; return 0; }", ["visual-studio", "pause"]],
  [
    "java",
    'new Scanner(new FileReader(new File("a/" + name)))',
    'new Scanner(new FileReader(new File("gajichigi.in")))',
    ["fixed-input-file"],
  ],
  ["java", 'f(Main.class.getResourceAsStream("in"))', "f(System.in)", ["fixed-input-file"]],
  ["java", "new FileInputStream(FileDescriptor.in)", "new FileInputStream(FileDescriptor.in)", []],
  ["python", '\uFEFFsys.stdout = open("out.txt", "w")\r\n', "sys.stdout = sys.stdout\n", ["fixed-output-file"]],
])("in %s, %j becomes %j if it fails as it is", async (language, source, expected, notes) => {
  // A stand-in for a program that fails in every way until it has all of its shims.
  const submission = new Submission(source, DEFINITIONS[language], async (code) => {
    const run = async () => ({ output: code === expected ? "1" : "" });
    return { log: "", program: code.includes("_s(") ? undefined : { hasReadStdin: false, run } };
  });
  await submission.buildPlain();
  expect([submission.source, submission.adaptations.map(({ code }) => code)]).toEqual([expected, notes]);
});

test.each([
  ["c", 'fopen("log", "w+"); fopen(name, "a"); freopen("/dev/null", "w", stdout); freopen("log", "w", stderr);'],
  ["cpp", 'fstream log("a", ios::out); ifstream named(string s) { } door.open("a"); puts(R"x(" system("pause") )x");'],
  [
    "cpp",
    'typedef long long __int64; int getch() { } int system(const char *s) { } int x = getch() + system("pause");',
  ],
  ["cpp", "#define scanf_s scanf\nint x = scanf_s(a) + reader.getch() + io::getch();"],
  [
    "java",
    'new PrintWriter(new File("log")); File f = new File("b"); new FileWriter(f); Files.write(Paths.get("c"), x);',
  ],
  ["java", 'class File {} class Paths {} new File(1); Paths.get(2); System.setOut(new PrintStream("/dev/null"));'],
  ["python", 'def open(cell): pass\nsys.stdout = open("a")'],
  ["python", 'open(0); open("/dev/stdin"); open("log", mode="w+"); sys.stdout = open("/dev/null", "w")'],
  ["javascript", 'fs.readFileSync(0); fs.readFileSync("/dev/stdin")'],
])("in %s, no shim is even offered for %j", (language, source) => {
  const { shims, codeOf } = DEFINITIONS[language];
  expect(shims(new Tokens(source, codeOf(source)))).toEqual([]);
});

test("a program that builds, reads and prints as it is keeps its source, and gets no note", async () => {
  const source = '#ifdef LOCAL\nfreopen("in", "r", stdin);\n#endif\nfreopen("out", "w", stdout); __int64 x;';
  const built = [];
  const submission = new Submission(source, DEFINITIONS.cpp, async (code) => {
    built.push(code);
    return { log: "", program: { hasReadStdin: true, run: async () => ({ output: "1" }) } };
  });
  await submission.buildPlain();
  expect([built, submission.source, submission.adaptations]).toEqual([[source], source, []]);
});

test.each([
  ["print(1)  # was System.out.println", "python"],
  ['"""\n#include <stdio.h>\nusing namespace std;\n"""\nprint("console.log(1)" + str(4 // 2))', "python"],
  ["// def f(): like std::max\n/* import java.util.*; */ console.log(1)", "javascript"],
  ['#include <stdio.h>\n// true if solved; was cout and std::endl\nint main() { puts("false"); }', "c"],
  ["# include the last row\nprint(1)", "python"],
  ["System.out.println was it:\r\n\r\n~~~\r\nprint(input())\r\n~~~", "python"],
  ["```py\nf(1)\n```", "python"],
])("%j is %s", (text, language) => {
  expect(languageOfText(text)).toBe(language);
});

test("a write-up gives its last whole program, on the lines that it has there", () => {
  const text =
    "# 풀이\n```\n2 0 3\n```\n```py\nf(g(h(1)))\n```\n1. 고친 코드\n   ```python\n   if f(g(2)):\n       h()\n   ```\n```py\nh()\n```";
  expect(programInWriteUp(text)).toEqual({
    source: `${"\n".repeat(9)}if f(g(2)):\n    h()\n`,
    line: 10,
    tag: "python",
  });
  expect(programInWriteUp('"""\n```\nf(1)\n```\n"""\nprint(1)')).toBeUndefined();
  expect(programInWriteUp("/*\n```\nf(1)\n```\n*/\nint main() {}")).toBeUndefined();
});

test.each([
  ["ladder.cpp", "cpp"],
  ["ladder.java", "java"],
  ["ladder.py", "python"],
  ["yut.cpp", "cpp"],
  ["yut.java", "java"],
  ["yut.py", "python"],
  ["yut.js", "javascript"],
])("%s is known by its text alone, and keeps its lines when its calls are counted", (name, language) => {
  const source = programText(name);
  expect([puzzleOfText("Main", source), languageOfText(source)]).toEqual([name.split(".")[0], language]);
  expect(withCallCounting(source, language).split("\n")).toHaveLength(source.split("\n").length);
});

test("a name outranks the text, and a number inside a longer one is no name", () => {
  expect(puzzleOfText("study/15684/윷놀이.py".normalize("NFD"), "ladder")).toBe("yut");
  expect(puzzleOfText("study/15684/main.py", "")).toBe("ladder");
  expect(puzzleOfText("a1156840.py", "print(1)")).toBeUndefined();
  expect(["C:\\jdk\\java.exe", "/usr/bin/pypy3.9", "./a.out"].map(languageOfCommand)).toEqual([
    "java",
    "python",
    "other",
  ]);
});

test("only functions are counted: not loops, macros, constructors or text", () => {
  const source =
    'struct P { P(int x) { } };\nint f(int a) const { rep(i, 3) { if (a) { } } puts("g() {"); }\nauto h = [&](int a) -> bool { };';
  expect(withCallCounting(source, "cpp").match(/\S+ \{GAJICHIGI_COUNT/g)).toEqual([
    "const {GAJICHIGI_COUNT",
    "bool {GAJICHIGI_COUNT",
  ]);
});

test("the search is the function that branches, or else the busiest", () => {
  const [trace, limits, search] = [
    [9000, 9000, 9000],
    [1, 1, 1, 1],
    [4, 100, 2000],
  ];
  expect(searchCalls([trace, limits, search, [70_000]])).toEqual(search);
  expect(searchCalls([[1], [70_000]])).toBe(70_000);
  expect(searchCalls([])).toBeUndefined();
});

test("edits change each integer of the code by one, offsets first", () => {
  const source = 'x2 = 0; f(a + 1, 1.5, "7") # 8';
  expect(python.codeOf(source)).toHaveLength(source.length);
  const edits = numberEdits(source, python).toSorted((one, other) => other.odds - one.odds);
  expect(edits.map(({ replacements }) => spliced(source, replacements).slice(5, -15))).toEqual([
    "0; f(a + 0",
    "0; f(a + 2",
    "(-1); f(a + 1",
    "1; f(a + 1",
  ]);
});
