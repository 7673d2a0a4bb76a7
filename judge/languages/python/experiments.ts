import type { Experiments, Variable } from "../../common/experiments.js";
import { insertion } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import SUPPORT from "./experiments.py" with { type: "text" };

const FUNCTIONS = ["function_definition"];
const PATTERNS = ["pattern_list", "tuple_pattern", "list_pattern"];

const namesIn = (target: Syntax | undefined): Syntax[] =>
  target?.is("identifier") ? [target] : target?.is(...PATTERNS) ? target.parts.flatMap(namesIn) : [];

/** A name belongs to the function that first binds it, unless that function hands it to an outer scope. */
function variablesIn(root: Syntax): Variable[] {
  const parameters = root
    .all("parameters")
    .flatMap(({ parts }) => parts.flatMap((parameter) => parameter.all("identifier").slice(0, 1)));
  const targets = root.all("assignment", "for_statement").flatMap((binding) => namesIn(binding.field("left")));
  const shares = (name: Syntax, type: string): boolean =>
    (
      name
        .inside(...FUNCTIONS)
        ?.field("body")
        ?.all(type) ?? []
    ).some(({ parts }) => parts.some(({ text }) => text === name.text));
  const bound = [...parameters, ...targets.filter((name) => !shares(name, "nonlocal_statement"))].map((name) => ({
    name,
    type: "",
    scope: (!shares(name, "global_statement") && name.inside(...FUNCTIONS)) || root,
    isHoisted: true,
    list: name.inside("parameters", ...PATTERNS) ?? name,
  }));
  const isSame = (one: Variable, other: Variable): boolean =>
    one.scope === other.scope && one.name.text === other.name.text;
  // A global is declared where the module binds it, if it does.
  const isShared = ({ name, scope }: Variable): number => Number((name.inside(...FUNCTIONS) ?? root) !== scope);
  const ordered = bound.toSorted((one, other) => isShared(one) - isShared(other));
  return ordered.filter((variable) => ordered.find((other) => isSame(variable, other)) === variable);
}

/** What parts a statement from another that is put beside it. */
function gapAt({ source, start }: Syntax): string {
  const before = source.slice(source.lastIndexOf("\n", start - 1) + 1, start);
  return before.trim() ? "; " : `\n${before}`;
}

export const EXPERIMENTS: Experiments = {
  types: {
    functions: FUNCTIONS,
    loops: ["for_statement", "while_statement"],
    blocks: ["block", "module"],
    calls: ["call"],
    accesses: ["subscript", "attribute"],
    assignments: ["assignment", "augmented_assignment"],
    operations: ["binary_operator", "comparison_operator", "boolean_operator"],
    tables: ["list", "dictionary"],
  },
  words: { and: "and", or: "or", true: "True", false: "False", end: "" },
  sharesObjects: true,
  variablesIn,
  print: /^(print|(sys\.)?stdout\.write|(pprint\.)?pprint)\s*\(/,
  // An `if` cannot follow a colon or a semicolon on its line, and an expression can.
  onlyIf: (condition, statement) =>
    /^(continue|break)$/.test(statement) ? `if ${condition}: ${statement}` : `${condition} and ${statement}`,
  sequence: (first, second, at) => first + gapAt(at) + second,
  elseIf: (first, second) => `${first.text}${gapAt(first)}el${second.text}`,
  probe: (id) => [`gajichigi_probe(${id}, (`, "))"],
  keep({ name, id, isAssigned, scope }, site, mode, root) {
    const saved = `gajichigi_${site}_${id}`;
    // Assigning to a global by its name would make a local of it.
    const target = scope === root ? `globals()["${name.text}"]` : name.text;
    return {
      save: `${saved} = gajichigi_save(${mode}, ${id}, ${name.text});`,
      check: `${isAssigned ? `${target} = ` : ""}gajichigi_check(${mode}, ${site}, ${id}, ${saved}, ${name.text});`,
    };
  },
  place({ first, last, body }, keeping) {
    const [save, check] = [keeping.save, keeping.check].map((statements) => statements.replace(/;$/, ""));
    const turn = body?.parts[0];
    return [
      insertion(first.start, save + gapAt(first)),
      ...(turn ? [insertion(turn.start, check + gapAt(turn))] : []),
      insertion(last.end, gapAt(first) + check),
    ];
  },
  withSupport: (source) => `${SUPPORT}\n${source}`,
};
