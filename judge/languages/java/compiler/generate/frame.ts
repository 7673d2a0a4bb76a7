// One generated function. Its variable `line` holds the line of Java that is being run, and a `catch` around its whole
// body adds that to whatever is thrown. That costs next to nothing, and needs no stack trace from the engine.
import { childrenOf } from "../check/children.js";
import type { Expression, Statement, Target } from "../check/tree.js";
import type { ClassSymbol, Local } from "../types/model.js";
import { localName, type Module } from "./module.js";

/** Expressions and statements contain each other, and reach each other's generators through this. */
export interface Emitter {
  expression(node: Expression, frame: Frame): string;
  statement(node: Statement, frame: Frame): string;
}

export const sequence = (steps: readonly string[]): string => (steps.length > 1 ? `(${steps.join(", ")})` : steps[0]);

const changesLocals = (node: Expression): boolean =>
  node.kind === "switch" ||
  ((node.kind === "assign" || node.kind === "update") && node.target.kind === "local") ||
  childrenOf(node).some(changesLocals);

export class Frame {
  /** Hidden variables that stand for a piece of code. */
  readonly aliases = new Map<Local, string>();
  /** Where the function's calls go: see library/runtime/stack.ts. Only a method knows how deep it is. */
  stack: "unmeasured" | "engine" | "heap" = "unmeasured";
  hasPassedDepth = false;
  private readonly variables = new Set<string>();
  private readonly labels = new Map<Target, string>();
  private temporaries = 0;
  private mayThrow = false;
  /** The statement that is being generated, and whether a part of it has been put down to another line. */
  private current = { line: 0, hasMoved: false, mayThrow: false };

  /** `place` is the method's name in a stack trace. `result` is what a bare `return` gives. */
  constructor(
    readonly module: Module,
    private readonly emitter: Emitter,
    readonly owner: ClassSymbol,
    readonly place: string,
    readonly result = "",
  ) {}

  /** For a function within this one. */
  inner(): Frame {
    return new Frame(this.module, this.emitter, this.owner, this.place);
  }

  code(node: Expression): string {
    return this.emitter.expression(node, this);
  }

  statements(nodes: readonly Statement[]): string {
    return nodes.map((node) => this.withTemporaries(() => this.emitter.statement(node, this))).join("\n");
  }

  declare(variable: Local): string {
    this.variables.add(localName(variable));
    return localName(variable);
  }

  label(target: Target): string {
    if (!this.labels.has(target)) this.labels.set(target, `label${this.labels.size}`);
    return this.labels.get(target) as string;
  }

  /** A variable that is free again after this statement. */
  temporary(): string {
    const name = `t${this.temporaries++}`;
    this.variables.add(name);
    return name;
  }

  /** A variable for a value that is used at once. */
  scratch(): string {
    this.variables.add("item");
    return "item";
  }

  private withTemporaries(generate: () => string): string {
    const { temporaries } = this;
    const code = generate();
    this.temporaries = temporaries;
    return code;
  }

  /** A whole expression, which first sets `line` if it may throw. */
  at(line: number, generate: () => string): string {
    this.current = { line, hasMoved: false, mayThrow: false };
    const code = generate();
    return this.current.mayThrow ? `(line = ${line}, ${code})` : code;
  }

  /** Within a statement, javac starts a new line only at a call and at each part of `?:`. Its traces are ours too. */
  moveTo(line: number): void {
    this.current.hasMoved ||= line !== this.current.line;
    this.current.line = line;
  }

  /** The steps to take just before something that may throw. */
  risk(): string[] {
    this.mayThrow = this.current.mayThrow = true;
    return this.current.hasMoved ? [`line = ${this.current.line}`] : [];
  }

  /** Evaluates operands in order. The `codes` then stand for their values, and can be repeated. */
  hold(nodes: readonly Expression[], later: readonly Expression[] = []): { steps: string[]; codes: string[] } {
    const steps: string[] = [];
    const codes = nodes.map((node, index) => {
      const code = this.code(node);
      const isSteady =
        node.kind === "local" &&
        !this.aliases.has(node.variable) &&
        ![...nodes.slice(index + 1), ...later].some(changesLocals);
      if (isSteady || node.kind === "constant" || node.kind === "null" || node.kind === "this") return code;
      const temporary = this.temporary();
      steps.push(`${temporary} = ${code}`);
      return temporary;
    });
    return { steps, codes };
  }

  /** An operation that may throw. As in Java, it does so only after all its operands have been evaluated. */
  operation(nodes: readonly Expression[], build: (...codes: string[]) => string, lineOfCall?: number): string {
    const { steps, codes } = this.hold(nodes);
    if (lineOfCall) this.moveTo(lineOfCall);
    return sequence([...steps, ...this.risk(), build(...codes)]);
  }

  /** A call of one of the program's own methods. `build` is given any arguments that follow Java's. */
  passingDepth(build: (...hidden: string[]) => string): string {
    if (this.stack === "unmeasured") return build();
    this.hasPassedDepth = true;
    return this.stack === "heap" ? `(yield ${build("Infinity")})` : build("depth + 1");
  }

  /** The arguments by which `caught` and `leaving` learn where something was thrown. */
  whereabouts(): string {
    this.mayThrow = true;
    return `${JSON.stringify(this.place)}, line`;
  }

  /** The function's body, in braces. */
  body(code: string, parameters: readonly Local[] = []): string {
    const names = [...this.variables].filter((name) => !parameters.some((parameter) => localName(parameter) === name));
    const declarations = names.length > 0 ? `let ${names.join(", ")};\n` : "";
    if (!this.mayThrow) return `{\n${declarations}${code}\n}`;
    return `{\n${declarations}let line = 0;\ntry {\n${code}\n} catch (error) { throw leaving(error, ${this.whereabouts()}); }\n}`;
  }
}
