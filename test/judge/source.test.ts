// What the judge reads in a source and changes in it, without building it.
import { expect, test } from "vitest";
import { searchCalls } from "../../judge/common/calls.js";
import { spliced } from "../../judge/common/source.js";
import { DEFINITIONS, languageOfCommand, languageOfText } from "../../judge/languages/index.js";
import { editsOf } from "../../judge/pipeline/edits.js";
import { puzzleOfText } from "../../judge/pipeline/puzzles.js";
import { Submission } from "../../judge/pipeline/submission.js";
import { programText } from "../support/judge.js";

const { python } = DEFINITIONS;

const withCallCounting = (source, language) =>
  DEFINITIONS[language].withCallCounting(source, DEFINITIONS[language].codeOf(source));

test.each([
  ["cpp", 'freopen("a\\\\b.txt",\n "r", stdin); f();', "stdin\n; f();", ["fixed-input-file"]],
  ["cpp", '// freopen("in.txt", "r", stdin);', '// freopen("in.txt", "r", stdin);', []],
  ["cpp", '#ifdef LOCAL\nfreopen("in", "r", stdin);\n#endif', "#ifdef LOCAL\nstdin;\n#endif", []],
  ["cpp", 'ifstream in("자료/1.txt");', 'ifstream in("input.txt");', ["fixed-input-file"]],
  ["c", 'freopen_s(&f, "o.txt", "w", stdout);', "0;", ["fixed-output-file"]],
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
    'new Scanner(new FileReader(new File("input.txt")))',
    ["fixed-input-file"],
  ],
  ["java", 'f(Main.class.getResourceAsStream("in"))', "f(System.in)", ["fixed-input-file"]],
  ["java", "new FileInputStream(FileDescriptor.in)", "new FileInputStream(FileDescriptor.in)", []],
  ["python", '\uFEFFsys.stdout = open("out.txt", "w")\r\n', "sys.stdout = sys.stdout\n", ["fixed-output-file"]],
])("in %s, %j becomes %j", (language, source, expected, notes) => {
  const adapted = new Submission(source, DEFINITIONS[language]);
  expect([adapted.source, adapted.adaptations.map(({ code }) => code)]).toEqual([expected, notes]);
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
  expect(editsOf(source, python).map((edit) => spliced(source, [edit]).slice(5, -15))).toEqual([
    "0; f(a + 0",
    "0; f(a + 2",
    "(-1); f(a + 1",
    "1; f(a + 1",
  ]);
});
