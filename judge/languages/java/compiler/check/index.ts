// A syntax tree to a typed tree, or to javac's errors.
import { Declined } from "../../library/runtime/declined.js";
import type { CompileError } from "../errors.js";
import type { SourceFile } from "../syntax/tree.js";
import { OBJECT } from "../types/jdk.js";
import { ArrayStores } from "./array-stores.js";
import { AssignmentAnalysis } from "./assignment.js";
import { checkClasses, checkLocalClass } from "./classes.js";
import { declareSupertypes, enterClass } from "./declarations.js";
import { checkOperand } from "./expressions.js";
import { attempt, type Scope, type Unit } from "./scope.js";
import { checkStatement } from "./statements.js";
import type { Program } from "./tree.js";
import { checkImport } from "./type-names.js";

function checkTypes(unit: Unit): void {
  const root: Scope = { unit, owner: OBJECT.symbol, variables: new Map(), types: new Map(), exits: [], thrown: [] };
  const all = unit.file.classes.flatMap((node) => enterClass(node, root));
  const checkImports = (isStatic: boolean): void => {
    for (const entry of unit.file.imports)
      if (entry.isStatic === isStatic) attempt(unit, () => checkImport(unit, entry));
  };
  checkImports(false);
  for (const declared of all) attempt(unit, () => declareSupertypes(declared));
  // Without its supertypes or its imports, nothing in a class can be judged.
  if (unit.errors.length > 0) return;
  checkClasses(all, () => checkImports(true));
  for (const check of unit.postponed) attempt(unit, check);
}

function checkFlow({ program, flowErrors, captured }: Unit): CompileError[] {
  const analysis = new AssignmentAnalysis();
  for (const checked of program.classes) analysis.checkClass(checked);
  const notFinal = [...captured].filter(([variable]) => analysis.reassigned.has(variable)).map(([, error]) => error);
  return [...flowErrors, ...analysis.errors, ...notFinal].sort((one, other) => one.line - other.line);
}

export function check(file: SourceFile): Program | CompileError[] {
  const unit: Unit = {
    file,
    check: { operand: checkOperand, statement: checkStatement, localClass: checkLocalClass },
    classes: new Map(),
    binaryNames: new Set(),
    program: { classes: [], mayPolluteHeap: false },
    errors: [],
    flowErrors: [],
    postponed: [],
    captured: new Map(),
    arrayStores: new ArrayStores(),
  };
  try {
    attempt(unit, () => checkTypes(unit));
  } catch (error) {
    // An error is still an error, whatever else the program uses.
    if (!(error instanceof Declined) || unit.errors.length === 0) throw error;
  }
  const errors = unit.errors.length > 0 ? unit.errors : checkFlow(unit);
  if (errors.length > 0) return errors;
  unit.arrayStores.check();
  return unit.program;
}
