// Seeded, valid programs that mix arithmetic on every primitive type with casts, control flow and collections.

export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  function below(bound: number) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  }
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] };
}

const INTEGRAL = ["byte", "short", "char", "int", "long"];
const NUMERIC = [...INTEGRAL, "float", "double"];
const WHOLE_LITERALS =
  "0 1 2 3 7 31 32 33 64 -1 -5 255 46341 'a' 2147483647 -2147483648 1L -3L 4294967296L 9007199254740993L Long.MAX_VALUE Long.MIN_VALUE".split(
    " ",
  );
const REAL_LITERALS = "0.5 -0.0 0.1f 2.5f 1e10 -7.25 1e-3 3e38f Double.NaN".split(" ");

export function generatedProgram(seed: number): string {
  const { below, pick } = seeded(seed);
  let labels = 0;
  const oneOf = (...makers: (() => string)[]) => pick(makers)();
  const place = (types: string[]) =>
    oneOf(
      () => `${pick(types)}${below(2)}`,
      () => `${pick(types)}${below(2)}`,
      () => `${pick(types)}s[${index(0)}]`,
      () => `self.${pick(types)}Field`,
    );
  const index = (depth: number): string => `(int) (${number(depth, true)}) & 3`;

  /** Operators are chained without parentheses, so that precedence is tested too. */
  function number(depth: number, isWhole: boolean): string {
    const types = isWhole ? INTEGRAL : NUMERIC;
    if (depth <= 0)
      return oneOf(
        () => `${pick(types)}${below(2)}`,
        () => pick(isWhole || below(2) ? WHOLE_LITERALS : REAL_LITERALS),
      );
    const part = () => number(depth - 1, isWhole);
    const whole = () => number(depth - 1, true);
    return oneOf(
      () => `${part()} ${pick(["+", "-", "*", "+", "-", "*", "/", "%"])} ${part()}`,
      () => `(${part()}) ${pick(["+", "-", "*"])} ${part()}`,
      () => `(${whole()} ${pick(["&", "|", "^", "<<", ">>", ">>>"])} ${whole()})`,
      () => `(${pick(types)}) (${number(depth - 1, false)})`,
      () => `(${pick(types)}) ${place(NUMERIC)}${pick(["", "++", "--"])}`,
      () => `${pick(["- ", "~", "++", "--"])}${place(INTEGRAL)}${" ".repeat(below(2))}`,
      () => `- ${place(types)}++`,
      () => `(${truth(depth - 1)} ? ${part()} : ${part()})`,
      () => `(${place(types)} ${pick(["+=", "-=", "*=", "/="])} ${number(depth - 1, false)})`,
      () => `Math.${pick(["max", "min"])}(${part()}, ${part()})`,
      () =>
        pick([
          `(+list.get(${index(depth - 1)}))`,
          "list.size()",
          `(+map.getOrDefault(${index(depth - 1)}, 0L))`,
          "(+boxed++)",
          `twice(${whole()})`,
        ]),
      () => place(types),
    );
  }

  function truth(depth: number): string {
    const compared = () =>
      `${number(depth - 1, false)} ${pick(["<", "<=", "==", "!=", ">"])} ${number(depth - 1, false)}`;
    return depth <= 0
      ? compared()
      : oneOf(compared, () => `${truth(depth - 1)} ${pick(["&&", "||", "&", "|", "^"])} !(${truth(depth - 1)})`);
  }

  function statement(depth: number, loops: string[]): string {
    const block = (within = loops) =>
      `{ ${Array.from({ length: 1 + below(3) }, () => statement(depth - 1, within)).join("\n")} }`;
    const type = pick(NUMERIC);
    const simple = [
      () => `${place([type])} = (${type}) (${number(3, false)});`,
      () => `${place(INTEGRAL)} ${pick(["&=", "|=", "^=", "<<=", ">>=", ">>>=", "%="])} ${number(2, true)};`,
      () => `note(${number(3, below(2) === 0)});`,
      () => `text += ${number(1, true)};`,
      () =>
        pick([
          `list.add((int) (${number(2, false)}));`,
          `list.remove(${index(1)});`,
          `list.remove((Integer) (${index(1)}));`,
          "Collections.sort(list);",
        ]),
      () => `map.merge((int) (${number(1, true)}) % 50, (long) (${number(2, false)}), Long::sum);`,
      () => (loops.length > 0 ? `if (${truth(1)}) ${pick(["break", "continue"])} ${pick(loops)};` : ";"),
    ];
    if (depth <= 0) return oneOf(...simple);
    const label = `loop${labels++}`;
    return oneOf(
      ...simple,
      () => `if (${truth(2)}) ${block()} else ${block()}`,
      () => `${label}: for (int i${label} = 0; i${label} < 3; i${label}++) ${block([...loops, label])}`,
      () =>
        `${label}: for (double each${label} : ${pick(NUMERIC)}s) { note(each${label}); ${block([...loops, label])} }`,
      () => `switch (${index(1)}) { case 0: ${block()} case 1: ${block()} break; default: ${block()} }`,
      () => `try ${block()} catch (ArithmeticException e${label}) ${block()} finally ${block()}`,
    );
  }

  const guarded = () =>
    `try { ${statement(2, [])} } catch (RuntimeException e) { System.out.print(e.getClass().getName()); }`;
  return `import java.util.*;
    public class Main {
      ${NUMERIC.map((type) => `${type} ${type}Field = 9; static ${type} ${type}1 = 100; static ${type}[] ${type}s = {1, 2, 3, 4};`).join("\n")}
      static void note(char value) { System.out.print("c" + (int) value + " "); }
      static void note(int value) { System.out.print("i" + value + " "); }
      static void note(long value) { System.out.print("l" + value + " "); }
      static void note(float value) { System.out.print("f" + Float.floatToIntBits(value) + " "); }
      static void note(double value) { System.out.print("d" + Double.doubleToLongBits(value) + " "); }
      static int twice(int value) { int1++; return 2 * value; }
      static long twice(long value) { long1--; return 2 * value; }
      public static void main(String[] args) {
        ${NUMERIC.map((type) => `${type} ${type}0 = 5;`).join(" ")}
        Main self = new Main();
        Short boxed = 32766;
        String text = "";
        List<Integer> list = new ArrayList<>(List.of(4, 1, 3));
        Map<Integer, Long> map = new HashMap<>();
        ${Array.from({ length: 25 }, guarded).join("\n")}
        ${NUMERIC.map((type) => `note(${type}0); note(${type}1); note(self.${type}Field); note(Arrays.hashCode(${type}s));`).join("\n")}
        System.out.println(text.hashCode() + " " + list + map + boxed);
      }
    }`;
}
