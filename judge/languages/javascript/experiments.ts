import { type Experiments, type Variable, withBraces } from "../../common/experiments.js";
import type { Syntax } from "../../common/syntax.js";
import SUPPORT from "./experiments.cjs" with { type: "text" };

const FUNCTIONS = ["function_declaration", "function_expression", "arrow_function", "method_definition"];
const LOOPS = ["for_statement", "for_in_statement", "while_statement", "do_statement"];
const BLOCKS = ["statement_block", "program"];

function namesIn(pattern: Syntax | undefined): Syntax[] {
  if (pattern?.is("identifier", "shorthand_property_identifier_pattern")) return [pattern];
  if (pattern?.is("assignment_pattern")) return namesIn(pattern.field("left"));
  return pattern?.is("array_pattern", "object_pattern", "formal_parameters") ? pattern.parts.flatMap(namesIn) : [];
}

function variablesIn(root: Syntax): Variable[] {
  const patterns = [
    ...root.all("variable_declarator").map((declarator) => declarator.field("name")),
    ...root.all("for_in_statement").map((loop) => loop.field("left")),
    ...root.all(...FUNCTIONS).map((own) => own.field("parameters") ?? own.field("parameter")),
  ];
  return patterns.flatMap(namesIn).map((name) => {
    const list = name.inside("array_pattern", "formal_parameters", "lexical_declaration", "variable_declaration");
    const isVar = name.parent?.parent?.is("variable_declaration");
    const scope = name.inside(...FUNCTIONS, ...(isVar ? [] : [...BLOCKS, ...LOOPS])) ?? root;
    return { name, type: "", scope, isHoisted: true, list: list ?? name };
  });
}

export const EXPERIMENTS: Experiments = {
  ...withBraces(BLOCKS),
  types: {
    functions: FUNCTIONS,
    loops: LOOPS,
    blocks: BLOCKS,
    calls: ["call_expression"],
    accesses: ["subscript_expression", "member_expression"],
    assignments: ["assignment_expression", "augmented_assignment_expression", "update_expression"],
    operations: ["binary_expression"],
    tables: ["array", "object"],
  },
  sharesObjects: true,
  variablesIn,
  print: /^(console\s*\.\s*(log|info|table|dir|debug)|process\.stdout\.write)\s*\(/,
  // A statement may have no semicolon of its own.
  sequence: (first, second) => `{ ${first}\n${second} }`,
  probe: (id) => [`gajichigiExperiment().probe(${id}, (`, "))"],
  keep({ name: { text: name }, id, isAssigned }, site, mode) {
    const saved = `gajichigi_${site}_${id}`;
    const check = `gajichigiExperiment().check(${mode}, ${site}, ${id}, ${saved}, ${name});`;
    return {
      save: `const ${saved} = gajichigiExperiment().save(${mode}, ${id}, ${name});`,
      check: isAssigned ? `${name} = ${check}` : check,
    };
  },
  withSupport: (source) => `${source}\n${SUPPORT}`,
};
