// Small seeded changes to a valid program, of the kinds that people make by accident.
import { seeded } from "./generated.js";

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|[\p{L}\w$]+|[-+*/%&|^<>=!]+|\S/gu;

const KINDS = [
  "int long double char boolean byte float void String Integer Long Object var",
  "static final private public abstract",
  "+ - * / % & && || == != < >= << = += ++ !",
  "break continue return",
  "0 1L 1.5 'a' \"s\" true null this",
  "List ArrayList Set Queue Deque Map Collection",
].map((kind) => kind.split(" "));

export function mutantsOf(source: string, count: number, seed: number): string[] {
  const { below, pick } = seeded(seed);
  const tokens = [...source.matchAll(TOKEN)].filter(([text]) => !/^\/[/*]/.test(text));
  const names = tokens.filter(([text]) => /^\p{L}/u.test(text));
  const lines = source.split("\n");
  const replaced = ({ index, 0: text }: RegExpExecArray, by: string) =>
    source.slice(0, index) + by + source.slice(index + text.length);
  const kindOf = (text: string) => KINDS.find((kind) => kind.includes(/^\d/.test(text) ? "0" : text));
  const swappable = tokens.filter(([text]) => kindOf(text));
  function swap() {
    const token = pick(swappable);
    return replaced(token, ` ${pick(kindOf(token[0]) as string[])} `);
  }
  const changes = [
    () => replaced(pick(tokens), " "),
    () => replaced(pick(names), " "),
    () => replaced(pick(names), pick(names)[0]),
    () => lines.toSpliced(below(lines.length), 1).join("\n"),
    () => lines.toSpliced(below(lines.length), 0, pick(lines)).join("\n"),
    swap,
    swap,
  ];
  return Array.from({ length: count }, () => pick(changes)());
}
