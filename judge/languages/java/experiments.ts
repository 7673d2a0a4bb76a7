// The page's Java has no reflection, so the code that walks a variable is written out from its declared type.
import { type Experiments, type Variable, withBraces } from "../../common/experiments.js";
import type { Syntax } from "../../common/syntax.js";
import SUPPORT from "./GajichigiExperiment.java" with { type: "text" };

const FUNCTIONS = ["method_declaration", "constructor_declaration"];
const LOOPS = ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"];
const BLOCKS = ["block", "constructor_body"];

const WHOLE_NUMBER = /^(int|long|short|byte)$/;
const PLAIN = /^(boolean|char|double|float|Integer|Long|Short|Byte|Boolean|Character|Double|String)$/;
const COLLECTION = /^(?:[\w.]*(?:List|Set|Queue|Deque|Stack|Vector|Collection))(?:<(.*)>)?$/;
const MAP = /^[\w.]*Map<(\w+),(.*)>$/;

function variablesIn(root: Syntax): Variable[] {
  return root.all("variable_declarator", "formal_parameter", "enhanced_for_statement").flatMap((declarator) => {
    const [name, list] = [declarator.field("name"), declarator.parent as Syntax];
    const type = declarator.field("type") ?? list.field("type");
    const scope = name?.inside(...FUNCTIONS, ...LOOPS, ...BLOCKS, "class_body", "lambda_expression");
    if (!name || !type || !scope) return [];
    const whole = (type.text + (declarator.field("dimensions")?.text ?? "")).replace(/\s/g, "");
    return { name, type: whole, scope, isHoisted: scope.is("class_body"), list };
  });
}

const outermostClass = (node: Syntax): Syntax => (node.parent?.parent ? outermostClass(node.parent) : node);

/** The fields of one of the program's own classes that can be reached from `from`. */
function fieldsOf(type: string, from: Syntax, root: Syntax): (Variable & { isFinal: boolean })[] {
  const body = root.all("class_declaration").find((own) => own.field("name")?.text === type);
  const has = ({ list }: Variable, word: string): boolean => list.parts[0].all(word).length > 0;
  return variablesIn(root)
    .filter(({ scope }) => scope.parent === body && scope.is("class_body"))
    .filter((field) => !has(field, "static"))
    .filter((field) => !has(field, "private") || outermostClass(field.name) === outermostClass(from))
    .map((field) => ({ ...field, isFinal: has(field, "final") }));
}

/** Statements that describe a value to `state`, and tell it how to put the value's contents back. */
function walk(state: string, value: string, type: string, from: Syntax, root: Syntax, above: string[] = []): string {
  if (WHOLE_NUMBER.test(type)) return `${state}.write(${value});`;
  if (PLAIN.test(type)) return `${state}.quote(${value}, ',');`;
  const [own, item] = [`gajichigiValue${above.length}`, `gajichigiItem${above.length}`];
  const within = (part: string, its: string): string => walk(state, part, its, from, root, [...above, type]);
  const undo = (kind: string, old: string, undoing: string): string =>
    `if (${state}.undos != null) { final ${kind} gajichigiOld = ${old}; ${state}.undos.add(() -> { ${undoing}; }); }`;
  const write = (text: string): string => `${state}.write("${text}");`;
  function between([open, close]: string, inside: string): string {
    const whole = `${write(open)} ${inside} ${write(`${close},`)}`;
    return `{ final ${type} ${own} = ${value}; if (${own} == null) ${write("null,")} else { ${whole} } }`;
  }
  const each = (element: string): string => `for (${element} ${item} : ${own}) { ${within(item, element)} }`;

  if (type.endsWith("[]")) {
    const copying = `System.arraycopy(gajichigiOld, 0, ${own}, 0, ${own}.length)`;
    return between("[]", undo(type, `${own}.clone()`, copying) + each(type.slice(0, -2)));
  }
  // A class that leads back to itself, as the cells of a linked board do, is followed one step.
  const fields = above.filter((outer) => outer === type).length > 0 ? [] : fieldsOf(type, from, root);
  if (fields.length > 0) {
    const walks = fields.map(({ name: { text: name }, type: its, isFinal }) => {
      const field = `${own}.${name}`;
      const undoing = isFinal ? "" : undo(its, field, `${field} = gajichigiOld`);
      return `${undoing} ${state}.quote("${name}", ':'); ${within(field, its)}`;
    });
    return between("{}", walks.join(" "));
  }
  const [isMap, key, held] = MAP.exec(type) ?? [];
  if (isMap) {
    const entry = `${state}.quote(${item}, ':'); ${within(`${own}.get(${item})`, held)}`;
    return between("{}", `${state}.keepMap(${own}); for (${key} ${item} : ${own}.keySet()) { ${entry} }`);
  }
  const [isCollection, element] = COLLECTION.exec(type) ?? [];
  if (isCollection) return between("[]", `${state}.keep(${own}); ${each(element ?? "Object")}`);
  return `${state}.quote("...", ',');`;
}

export const EXPERIMENTS: Experiments = {
  ...withBraces(BLOCKS),
  types: {
    functions: FUNCTIONS,
    loops: LOOPS,
    blocks: BLOCKS,
    calls: ["method_invocation"],
    accesses: ["array_access", "field_access"],
    assignments: ["assignment_expression", "update_expression"],
    operations: ["binary_expression"],
    tables: ["array_initializer"],
  },
  sharesObjects: true,
  variablesIn,
  sizesIn: (root) =>
    root.all("dimensions_expr").flatMap(({ parent, parts: [size] }) => {
      const array = parent?.inside("variable_declarator", "assignment_expression")?.all("identifier")[0];
      return array ? { array: array.text, size } : [];
    }),
  print: /^(System\s*\.\s*out|(?!System\b)\w+)\s*\.\s*(print(ln|f)?|write)\s*\(/,
  probe: (id) => [`GajichigiExperiment.probe(${id}, `, ")"],
  keep({ name, type, id, isAssigned }, site, mode, root) {
    if (type === "var") return undefined;
    const [saved, old, now] = ["Saved", "Was", "Now"].map((word) => `gajichigi${word}${site}_${id}`);
    const making = (state: string): string =>
      `final GajichigiExperiment ${state} = GajichigiExperiment.of(${mode}, ${id});`;
    const walking = (state: string, then = ""): string =>
      `${making(state)} if (${state} != null) { ${walk(state, name.text, type, name, root)} ${then} }`;
    const putBack = `${saved}.putBack(); ${isAssigned ? `${name.text} = ${old};` : ""}`;
    const compare = walking(now, `${saved}.compare(${now}, ${site}, ${id});`);
    return {
      save: `final ${type} ${old} = ${name.text}; ${walking(saved)}`,
      check: `if (${saved} != null) { if (${saved}.undos != null) { ${putBack} } else { ${compare} } }`,
    };
  },
  withSupport: (source) => `${source}\n${SUPPORT}`,
};
