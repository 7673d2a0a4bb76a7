// A Java class is a JavaScript class for its instances, with functions and variables for its static members.
import { decline } from "../../library/runtime/declined.js";
import type { Class, Method, Statement } from "../check/tree.js";
import { CONSTRUCTOR } from "../syntax/tree.js";
import { OBJECT } from "../types/jdk.js";
import { allMethods, erasedParameters, isSubsignature, methodsOf } from "../types/members.js";
import { type ClassSymbol, isAbstract, isPrivate, isStatic, type MethodSymbol, newClass } from "../types/model.js";
import { ancestorsOf } from "../types/subtyping.js";
import { classType, ownType } from "../types/types.js";
import { zeroOf } from "./arithmetic.js";
import { expression } from "./expressions.js";
import { Frame } from "./frame.js";
import { localName, type Module } from "./module.js";
import { statement } from "./statements.js";

const frameFor = (module: Module, owner: ClassSymbol, name: string): Frame =>
  new Frame(
    module,
    { expression, statement },
    owner,
    `${owner.binaryName}.${name}`,
    name === CONSTRUCTOR ? "this" : "",
  );

/** Calls this deep fit on the stack of any browser's worker. */
const MAX_DEPTH_IN_ENGINE = 640;

const statementsOf = (steps: readonly string[]): string => steps.map((step) => `${step};\n`).join("");

function constructorOf({ symbol, parameters, body }: Method, module: Module): string {
  const { owner } = symbol;
  const frame = frameFor(module, owner, CONSTRUCTOR);
  const hidden = [...(owner.isInner ? ["outer" as const] : []), ...(owner.environment ? ["environment" as const] : [])];
  const opening = statementsOf(hidden.map((part) => `this.${module.partOf(owner, part)} = ${part}`));
  const code = frame.body(`${opening}${frame.statements(body)}\nreturn this;`, parameters);
  return `${module.memberName(symbol)}(${[...hidden, ...parameters.map(localName)]}) ${code}`;
}

/** A method that calls others comes twice: as a function, and as a generator for when the calls get deep. */
function methodOf({ symbol, parameters, body }: Method, module: Module): string {
  const { owner } = symbol;
  const [name, names] = [module.memberName(symbol), parameters.map(localName)];
  const keyword = isStatic(symbol) ? "function " : "";
  const opening = statementsOf(isStatic(symbol) ? module.initialisation(owner) : []);
  const [plain, deep] = (["engine", "heap"] as const).map((stack) =>
    Object.assign(frameFor(module, owner, symbol.name), { stack }),
  );
  const codeIn = (frame: Frame): string => frame.body(opening + frame.statements(body), parameters);
  const code = codeIn(plain);
  if (!plain.hasPassedDepth) return `${keyword}${name}(${names}) ${code}`;
  const generator = `${name}$deep`;
  const start = isStatic(symbol)
    ? `${generator}(${names})`
    : `${module.className(owner)}.prototype.${generator}.call(${["this", ...names]})`;
  return `${keyword}${name}(${[...names, "depth"]}) {
    depth ??= 0;
    if (depth > ${MAX_DEPTH_IN_ENGINE}) return onHeap(${start}, depth);
    ${code.slice(1)}
    ${keyword}*${generator}(${names}) ${codeIn(deep)}`;
}

function initialiser(module: Module, owner: ClassSymbol, name: string, statements: readonly Statement[]): string {
  const frame = frameFor(module, owner, name);
  return frame.body(frame.statements(statements));
}

/** Whether a method is called by a name on the object, and so can be overridden. */
const isVirtual = (symbol: MethodSymbol): boolean =>
  !isStatic(symbol) &&
  !isPrivate(symbol) &&
  !symbol.isUncovered &&
  typeof symbol.library?.implementation !== "function";

/**
 * Gives a class the default methods of its interfaces, and gives each of its methods the names of all that it overrides.
 * The latter are javac's bridge methods.
 */
function bridges(symbol: ClassSymbol, name: string, module: Module, line: number): string[] {
  const type = ownType(symbol);
  const implementations = methodsOf(type).filter(
    (candidate) => !isAbstract(candidate.symbol) && !candidate.symbol.isUncovered,
  );
  const slots = new Map<string, MethodSymbol>();
  for (const inherited of allMethods(type).filter((candidate) => isVirtual(candidate.symbol))) {
    const found = implementations.find(
      (candidate) =>
        candidate.symbol.name === inherited.symbol.name &&
        (isSubsignature(candidate, inherited) ||
          erasedParameters(candidate.symbol) === erasedParameters(inherited.symbol)),
    )?.symbol;
    const isLeftToLibrary =
      found?.library &&
      inherited.symbol.library &&
      (found.owner.form !== "interface" || symbol.supertypes[0] !== OBJECT);
    if (!found || isLeftToLibrary) continue;
    const slot = module.memberName(inherited.symbol);
    // The methods of all the library's functional interfaces have one name, and the library's own take no depth.
    const isTaken = (slots.get(slot) ?? found) !== found;
    const isBorrowed = found.library && !inherited.symbol.library && found.owner !== OBJECT.symbol;
    if (!isVirtual(found) || isTaken || isBorrowed) decline(`implements ${inherited.symbol.owner.name}`, line);
    slots.set(slot, found);
  }
  return [...slots].flatMap(([slot, found]) => {
    const source = `${found.owner.form === "interface" ? module.className(found.owner) : name}.prototype.${module.memberName(found)}`;
    return source === `${name}.prototype.${slot}` ? [] : `${name}.prototype.${slot} = ${source};`;
  });
}

function description(symbol: ClassSymbol, name: string, isVague: boolean): string {
  const ancestors = new Set(
    [symbol, ...ancestorsOf(ownType(symbol)).map((type) => type.symbol)].map(({ binaryName }) => binaryName),
  );
  return `describeClass(${name}, ${JSON.stringify(symbol.name)}, ${JSON.stringify([...ancestors])}, ${isVague});`;
}

/** Runs a class's static initialisers, once (JLS 12.4.2). */
function classInitialiser({ symbol, initialisers }: Class, module: Module): string {
  const state = module.partOf(symbol, "state");
  const parent = symbol.supertypes[0].symbol;
  return `function ${module.partOf(symbol, "initialise")}() {
    if (${state} === "failed") badClass();
    ${state} = "started";
    try {
      ${module.initialisation(parent)};
      (() => ${initialiser(module, symbol, "<clinit>", initialisers.static)})();
    } catch (error) { ${state} = "failed"; throw initialiserFailure(error); }
  }`;
}

export function classOf(checked: Class, module: Module): string {
  const { symbol, methods, initialisers, line } = checked;
  const name = module.className(symbol);
  const fields = [...symbol.fields.values()].filter((field) => !isStatic(field));
  const zeros = fields.map((field) => `this.${module.memberName(field)} = ${zeroOf(field.type)};`);
  const methodsThat = (areStatic: boolean): string[] =>
    methods
      .filter((each) => isStatic(each.symbol) === areStatic)
      .map((each) => (each.symbol.name === CONSTRUCTOR ? constructorOf : methodOf)(each, module));
  return [
    `class ${name} extends ${module.className(symbol.supertypes[0].symbol)} {`,
    `constructor() { super(); ${zeros.join(" ")} }`,
    `${module.partOf(symbol, "fields")}() ${initialiser(module, symbol, CONSTRUCTOR, initialisers.instance)}`,
    ...methodsThat(false),
    "}",
    description(symbol, name, symbol.form === "interface"),
    ...(symbol.form === "interface" ? [] : bridges(symbol, name, module, line)),
    ...methodsThat(true),
    module.hasInitialiser(symbol) ? classInitialiser(checked, module) : "",
  ].join("\n");
}

/** The class of all the lambdas that implement one interface. */
export function lambdaClass(implemented: ClassSymbol, module: Module): string {
  const name = module.partOf(implemented, "Lambda");
  const symbol = newClass({ name, binaryName: name, form: "class", modifiers: new Set() });
  symbol.supertypes = [OBJECT, classType(implemented, implemented.typeParameters)];
  const [wanted] = methodsOf(ownType(symbol)).filter((each) => isAbstract(each.symbol));
  const same = allMethods(ownType(symbol), wanted.symbol.name).filter(
    (each) => isVirtual(each.symbol) && isSubsignature(wanted, each),
  );
  const slots = new Set(same.map((each) => `this.${module.memberName(each.symbol)} = body;`));
  return [
    `class ${name} extends ${module.className(OBJECT.symbol)} { constructor(body) { super(); ${[...slots].join(" ")} } }`,
    description(symbol, name, true),
    ...bridges(symbol, name, module, 1),
  ].join("\n");
}
