// Definite assignment (JLS 16): a variable has a value before it is read, and a final one gets only one.
import { CompileError } from "../errors.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { type ClassSymbol, type FieldSymbol, isStatic, type Local } from "../types/model.js";
import { childrenOf } from "./children.js";
import type { Class, Expression, Statement, Switch, Target } from "./tree.js";

type Variable = Local | FieldSymbol;

/** Two sets of variables, as bits: those that surely have a value here, and those that surely have none. */
interface State {
  assigned: bigint;
  unassigned: bigint;
}

/** Where control cannot come, everything holds. */
const UNREACHED: State = { assigned: -1n, unassigned: -1n };
const either = (...states: State[]): State =>
  states.reduce(
    (one, other) => ({ assigned: one.assigned & other.assigned, unassigned: one.unassigned & other.unassigned }),
    UNREACHED,
  );

/** A way out of a statement, which has not yet arrived. A `return` has no target. */
interface Jump {
  target?: Target;
  isContinue?: boolean;
  state: State;
}

export class AssignmentAnalysis {
  readonly errors: CompileError[] = [];
  /** The variables that are not effectively final. */
  readonly reassigned = new Set<Variable>();
  private bits = new Map<Variable, bigint>();
  private state: State = { assigned: 0n, unassigned: 0n };
  private jumps: Jump[] = [];
  /** Every variable that has been assigned since the innermost `try` began. */
  private touched = 0n;

  checkClass({ symbol, line, initialisers, methods }: Class): void {
    const blanks = [...symbol.fields.values()].filter(({ modifiers, hasValue }) => modifiers.has("final") && !hasValue);
    const [ofClass, ofInstance] = [blanks.filter(isStatic), blanks.filter((field) => !isStatic(field))];
    const start = (fields: FieldSymbol[], statements: Statement[]): void => {
      [this.bits, this.jumps, this.state] = [new Map(), [], { assigned: 0n, unassigned: 0n }];
      for (const field of fields) this.declare(field);
      this.statements(statements);
    };
    start(ofClass, initialisers.static);
    for (const field of ofClass) this.read(field, field.line, "not initialized in the default constructor");
    start(ofInstance, initialisers.instance);
    for (const { symbol: method, parameters, body, endLine } of methods) {
      const isPrimary = method.name === CONSTRUCTOR && body[0].kind === "construct" && body[0].isSuper;
      start(isPrimary ? ofInstance : [], isPrimary ? initialisers.instance : []);
      for (const parameter of parameters) this.declare(parameter, true);
      this.statements(body);
      this.state = either(this.state, this.arrivals(undefined));
      if (isPrimary) for (const field of ofInstance) this.read(field, endLine === line ? field.line : endLine);
    }
  }

  private report(line: number, message: string): void {
    const isNew = !this.errors.some((error) => error.line === line && error.message === message);
    if (isNew) this.errors.push(new CompileError(line, message));
  }

  private declare(variable: Variable, hasValue = false): void {
    const bit = this.bits.get(variable) ?? 1n << BigInt(this.bits.size);
    this.bits.set(variable, bit);
    const { assigned, unassigned } = this.state;
    this.state = hasValue
      ? { assigned: assigned | bit, unassigned: unassigned & ~bit }
      : { assigned: assigned & ~bit, unassigned: unassigned | bit };
  }

  private read(variable: Variable, line: number, complaint = "might not have been initialized"): void {
    const bit = this.bits.get(variable);
    if (!bit || this.state.assigned & bit) return;
    this.report(line, `variable ${variable.name} ${complaint}`);
    this.state = { ...this.state, assigned: this.state.assigned | bit };
  }

  private write(variable: Variable, line: number): void {
    const bit = this.bits.get(variable) ?? 0n;
    const isField = "modifiers" in variable;
    if (isField && !variable.modifiers.has("final")) return;
    if (!(this.state.unassigned & bit) && !(isField && variable.hasValue)) {
      this.reassigned.add(variable);
      if (isField || variable.isFinal) this.report(line, `variable ${variable.name} might already have been assigned`);
    }
    this.touched |= bit;
    this.state = { assigned: this.state.assigned | bit, unassigned: this.state.unassigned & ~bit };
  }

  private readCaptures({ environment }: ClassSymbol, line: number): void {
    for (const variable of environment?.captures ?? []) this.read(variable, line);
  }

  private jump(target?: Target, isContinue?: boolean): void {
    this.jumps.push({ target, isContinue, state: this.state });
    this.state = UNREACHED;
  }

  private arrivals(target: Target | undefined, isContinue?: boolean): State {
    const arriving = this.jumps.filter((jump) => jump.target === target && jump.isContinue === isContinue);
    this.jumps = this.jumps.filter((jump) => !arriving.includes(jump));
    return either(...arriving.map(({ state }) => state));
  }

  private from(state: State, analyse: () => void): State {
    this.state = state;
    analyse();
    return this.state;
  }

  /** The states after a condition that is true, and after one that is false. */
  private condition(node: Expression): [State, State] {
    if (node.kind === "constant" && typeof node.value === "boolean")
      return node.value ? [this.state, UNREACHED] : [UNREACHED, this.state];
    if (node.kind === "unary" && node.operator === "!") return this.condition(node.operand).reverse() as [State, State];
    const branch = (state: State, operand: Expression): [State, State] => {
      this.state = state;
      return this.condition(operand);
    };
    if (node.kind === "conditional") {
      const [yes, no] = this.condition(node.condition);
      const [one, other] = [branch(yes, node.whenTrue), branch(no, node.whenFalse)];
      return [either(one[0], other[0]), either(one[1], other[1])];
    }
    if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) {
      const [yes, no] = this.condition(node.left);
      const [thenYes, thenNo] = branch(node.operator === "&&" ? yes : no, node.right);
      return node.operator === "&&" ? [thenYes, either(no, thenNo)] : [either(yes, thenYes), thenNo];
    }
    this.expression(node);
    return [this.state, this.state];
  }

  private expression(node: Expression): void {
    const variable = variableOf(node.kind === "assign" || node.kind === "update" ? node.target : node);
    if (node.kind === "conditional" || (node.kind === "binary" && ["&&", "||"].includes(node.operator))) {
      this.state = either(...this.condition(node));
    } else if (node.kind === "lambda") {
      const { state, jumps } = this;
      [this.state, this.jumps] = [{ ...state, unassigned: 0n }, []];
      for (const parameter of node.parameters) this.declare(parameter, true);
      this.statement(node.body);
      [this.state, this.jumps] = [state, jumps];
    } else if (node.kind === "switch") this.switchOf(node.statement);
    else if (node.kind === "assign" && variable) this.expression(node.value);
    else if (node.kind === "local" || (node.kind === "field" && variable)) this.read(variable as Variable, node.line);
    else for (const child of childrenOf(node)) this.expression(child);

    if (variable && (node.kind === "assign" || node.kind === "update")) this.write(variable, node.line);
    if (node.kind === "new" && !node.construction.method.owner.name)
      this.readCaptures(node.construction.method.owner, node.line);
  }

  /** Runs a loop's turn again if the first has assigned something. `turn` gives the state in which the loop ends. */
  private loop(target: Target, turn: () => State): void {
    const entry = this.state;
    let end = turn();
    const unassigned = entry.unassigned & this.state.unassigned;
    if (unassigned !== entry.unassigned) {
      this.state = { ...entry, unassigned };
      end = turn();
    }
    this.state = either(end, this.arrivals(target));
  }

  private loopBody(body: Statement, target: Target): void {
    this.statement(body);
    this.state = either(this.state, this.arrivals(target, true));
  }

  private switchOf({ selector, cases, target, isExhaustive }: Switch): void {
    this.expression(selector);
    let entry = this.state;
    this.state = UNREACHED;
    for (const { statements } of cases) {
      this.state = either(entry, this.state);
      const known = this.bits.size;
      this.statements(statements);
      // A variable that one case declares is there for the next, with no value.
      const declared = (1n << BigInt(this.bits.size)) - (1n << BigInt(known));
      entry = { assigned: entry.assigned & ~declared, unassigned: entry.unassigned | declared };
    }
    this.state = either(this.state, isExhaustive ? UNREACHED : entry, this.arrivals(target));
  }

  private tryOf({ body, catches, finaliser }: Extract<Statement, { kind: "try" }>): void {
    const { state: entry, touched, jumps } = this;
    [this.touched, this.jumps] = [0n, []];
    const anywhere = (): State => ({ assigned: entry.assigned, unassigned: entry.unassigned & ~this.touched });
    const ends = [this.from(entry, () => this.statement(body))];
    const thrown = anywhere();
    for (const clause of catches) {
      this.state = thrown;
      this.declare(clause.variable, true);
      ends.push(this.from(this.state, () => this.statement(clause.body)));
    }
    const leaving = this.jumps;
    this.jumps = jumps;
    const last = finaliser && this.from(anywhere(), () => this.statement(finaliser));
    const after = (state: State): State =>
      last ? { assigned: state.assigned | last.assigned, unassigned: state.unassigned & last.unassigned } : state;
    this.jumps.push(...leaving.map((jump) => ({ ...jump, state: after(jump.state) })));
    this.state = after(either(...ends));
    this.touched |= touched;
  }

  private statements(nodes: readonly Statement[]): void {
    for (const node of nodes) this.statement(node);
  }

  private statement(node: Statement): void {
    switch (node.kind) {
      case "block":
        return this.statements(node.statements);
      case "declare":
        this.declare(node.variable);
        if (node.value) this.expression(node.value);
        return node.value && this.declare(node.variable, true);
      case "class":
        return this.readCaptures(node.symbol, node.line);
      case "expression":
        return this.expression(node.expression);
      case "if": {
        const [yes, no] = this.condition(node.condition);
        const afterTrue = this.from(yes, () => this.statement(node.whenTrue));
        this.state = either(
          afterTrue,
          this.from(no, () => node.whenFalse && this.statement(node.whenFalse)),
        );
        return;
      }
      case "for":
        return this.loop(node.target, () => {
          const [yes, no] = this.condition(node.condition);
          this.from(yes, () => this.loopBody(node.body, node.target));
          for (const step of node.steps) this.expression(step);
          return no;
        });
      case "do":
        return this.loop(node.target, () => {
          this.loopBody(node.body, node.target);
          const [yes, no] = this.condition(node.condition);
          this.state = yes;
          return no;
        });
      case "forEach":
        this.expression(node.source);
        return this.loop(node.target, () => {
          const before = this.state;
          this.loopBody(node.body, node.target);
          return before;
        });
      case "labelled":
        this.statement(node.body);
        this.state = either(this.state, this.arrivals(node.target));
        return;
      case "break":
        return this.jump(node.target);
      case "continue":
        return this.jump(node.target, true);
      case "yield":
      case "return":
        if (node.value) this.expression(node.value);
        return this.jump(node.kind === "yield" ? node.target : undefined);
      case "throw":
        this.expression(node.value);
        this.state = UNREACHED;
        return;
      case "assert": {
        const { assigned } = this.state;
        for (const operand of node.operands) this.expression(operand);
        this.state = { ...this.state, assigned };
        return;
      }
      case "try":
        return this.tryOf(node);
      case "using":
        return this.statement(node.body);
      case "switch":
        return this.switchOf(node);
      case "construct":
        for (const arg of node.construction.args) this.expression(arg);
    }
  }
}

/** The variable that an expression names, if the analysis follows it. */
function variableOf(node: Expression): Variable | undefined {
  if (node.kind === "local") return node.variable;
  return node.kind === "field" && (!node.target || node.target.kind === "this") ? node.field : undefined;
}
