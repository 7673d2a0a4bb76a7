// A variable is saved by copying a struct that holds it, which works for an array in C and for a vector in C++. The
// code that describes it is written out from its declared type. prelude.c has the functions that this code calls.
import { type Experiments, type Variable, withBraces } from "../../common/experiments.js";
import type { Syntax } from "../../common/syntax.js";

const FUNCTIONS = ["function_definition", "lambda_expression"];
const LOOPS = ["for_statement", "for_range_loop", "while_statement", "do_statement"];
const BLOCKS = ["compound_statement"];
const DECLARATIONS = ["declaration", "parameter_declaration", "field_declaration", "for_range_loop"];

const NUMBER = /^((unsigned|signed|long|short|int|char)+|u?int\d+_t|size_t|ll)$/;
const SEQUENCE = /^(?:std::)?(?:vector|deque|list|set|multiset|unordered_set|array)<(.*?)(?:,\w+)?>$/;
const PAIRS = /^(?:std::)?(pair|map|unordered_map)<(\w+),(.*)>$/;

/** The declarators from this one in to the name, which is the last. */
function nested(declarator: Syntax): Syntax[] {
  const inner = declarator.field("declarator") ?? (declarator.is("reference_declarator") && declarator.parts[0]);
  return inner ? [declarator, ...nested(inner)] : [declarator];
}

const MARKS: Record<string, string> = { array_declarator: "[]", pointer_declarator: "*" };

/** Without spaces, and without the word `struct`. */
const typeNamed = (specifier: Syntax | undefined): string =>
  ((specifier?.is("struct_specifier") && specifier.field("name")) || specifier)?.text.replace(/\s/g, "") ?? "";

function variablesIn(root: Syntax): Variable[] {
  return root.all(...DECLARATIONS).flatMap((declaration) => {
    const isParameter = declaration.is("parameter_declaration");
    // The parameters of a prototype name nothing.
    if (isParameter && declaration.inside("declaration", ...FUNCTIONS)?.is("declaration")) return [];
    const declarators = declaration.children.filter(({ role }) => role === "declarator");
    return declarators.map(nested).flatMap((layers) => {
      const name = layers[layers.length - 1];
      if (!name.is("identifier", "field_identifier") || layers.some((one) => one.is("function_declarator"))) return [];
      return {
        name,
        type: typeNamed(declaration.field("type")) + layers.map(({ type }) => MARKS[type] ?? "").join(""),
        scope: name.inside(...FUNCTIONS, ...LOOPS, ...BLOCKS, "field_declaration_list") ?? root,
        isHoisted: false,
        list: isParameter ? (declaration.parent as Syntax) : declaration,
      };
    });
  });
}

const sizesIn = (root: Syntax): { array: string; size: Syntax }[] =>
  root.all("array_declarator").flatMap((declarator) => {
    const size = declarator.field("size");
    return size ? { array: (nested(declarator).at(-1) as Syntax).text, size } : [];
  });

/** An array that is passed in is only a pointer. Its length is as declared, here or by a caller. */
function lengthOf({ name, list }: Variable, root: Syntax): string | undefined {
  if (name.parent?.field("size")) return name.parent.field("size")?.text;
  const place = list.parts.findIndex(({ start, end }) => start <= name.start && name.end <= end);
  const passed = root
    .all("call_expression")
    .filter((call) => call.field("function")?.text === list.parent?.field("declarator")?.text)
    .map((call) => call.field("arguments")?.parts[place]?.text);
  const lengths = sizesIn(root).filter(
    ({ array, size }) => passed.includes(array) && size.parent?.parts[0].text === array,
  );
  return new Set(lengths.map(({ size }) => size.text)).size === 1 ? lengths[0].size.text : undefined;
}

const MAX_DEPTH = 5;

const write = (text: string): string => `gajichigi_write(${JSON.stringify(text)}, 0);`;
const listOf = (items: string): string => `${write("[")} ${items} ${write("],")}`;

/** A class counts only if all of it is public. */
function fieldListOf(type: string, root: Syntax): Syntax | undefined {
  const isOpen = (own: Syntax): boolean =>
    own.all("access_specifier").every(({ text }) => text === "public") &&
    (own.is("struct_specifier") || Boolean(own.field("body")?.parts[0]?.is("access_specifier")));
  const isNamed = (own: Syntax): boolean =>
    own.field("name")?.text === type ||
    (own.parent?.is("type_definition") && own.parent.field("declarator")?.text === type) === true;
  const types = root.all("struct_specifier", "class_specifier").filter((own) => own.field("body"));
  return types.find((own) => isNamed(own) && isOpen(own))?.field("body");
}

/** What a `typedef`, a `using` or a `#define` makes a name stand for. */
function meaningOf(type: string, root: Syntax): string | undefined {
  const alias = root
    .all("type_definition", "alias_declaration", "preproc_def")
    .find((own) => (own.field("declarator") ?? own.field("name"))?.text === type);
  return alias && typeNamed(alias.field("type") ?? alias.field("value"));
}

/** Statements that write a value down. */
function describe(value: string, type: string, root: Syntax, depth = 0): string {
  const item = `gajichigi_item${depth}`;
  const within = (part: string, its: string): string => describe(part, its, root, depth + 1);
  const each = (inside: string): string => listOf(`for (auto &&${item} : ${value}) { ${inside} }`);
  if (type === "bool") return `gajichigi_write(${value} ? "true," : "false,", 0);`;
  if (NUMBER.test(type)) return `gajichigi_write(0, ${value});`;
  if (type.endsWith("[]")) {
    const loop = `unsigned ${item} = 0; ${item} < sizeof ${value} / sizeof ${value}[0]; ${item}++`;
    return listOf(`for (${loop}) { ${within(`${value}[${item}]`, type.slice(0, -2))} }`);
  }
  const [, element] = SEQUENCE.exec(type) ?? [];
  if (element) return each(within(item, element));
  const [, kind, key, held] = PAIRS.exec(type) ?? [];
  const pair = (of: string): string => listOf(within(`${of}.first`, key) + within(`${of}.second`, held));
  if (kind) return kind === "pair" ? pair(value) : each(pair(item));

  const [body, meaning] = depth < MAX_DEPTH ? [fieldListOf(type, root), meaningOf(type, root)] : [];
  if (!body) return meaning ? within(value, meaning) : write('"...",');
  const fields = variablesIn(root)
    .filter(({ scope }) => scope === body)
    .map(({ name, type: its }) => write(`"${name.text}":`) + within(`${value}.${name.text}`, its));
  return write("{") + fields.join("") + write("},");
}

export const EXPERIMENTS: Experiments = {
  ...withBraces(BLOCKS),
  types: {
    functions: FUNCTIONS,
    loops: LOOPS,
    blocks: BLOCKS,
    calls: ["call_expression"],
    accesses: ["subscript_expression", "field_expression"],
    assignments: ["assignment_expression", "update_expression"],
    operations: ["binary_expression"],
    tables: ["initializer_list"],
  },
  sharesObjects: false,
  variablesIn,
  sizesIn,
  print: /^(std::)?(cout\s*<<|(printf|printf_s|puts|putchar)\s*\()/,
  probe: (id) => [`gajichigi_probe(${id}, !!(`, "))"],
  keep(variable, site, mode, root) {
    const { name, id, list } = variable;
    const isPassed = list.is("parameter_list") && /(\[]|\*)$/.test(variable.type);
    const length = isPassed ? lengthOf(variable, root) : undefined;
    if (isPassed && !length) return undefined;
    const type = isPassed ? variable.type.replace(/\*$/, "[]") : variable.type;
    const [box, saved] = [`gajichigi_box${site}_${id}`, `gajichigi_saved${site}_${id}`];
    const member = isPassed ? `__typeof__(*${name.text}) value[${length}]` : `__typeof__(${name.text}) value`;
    const live = `(*(${box} *)${isPassed ? "" : "&"}${name.text})`;
    const both = [saved, live].map((own) => describe(`${own}.value`, type, root)).join(write("\t"));
    const watching = `if (gajichigi_watches(${id})) { ${both} gajichigi_compare(${site}, ${id}); }`;
    return {
      save: `typedef struct __attribute__((may_alias)) { ${member}; } ${box}; ${box} ${saved} = ${live};`,
      check: `${watching} else if (${mode} > 0 && (${mode} >> ${id} & 1)) { ${live} = ${saved}; }`,
    };
  },
  withSupport: (source) => source,
};
