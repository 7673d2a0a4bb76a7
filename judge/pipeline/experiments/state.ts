// Reads from a program's text where it tries moves, and which variables a move can change.
import type { Kept, Site, Variable } from "../../common/experiments.js";
import type { Syntax } from "../../common/syntax.js";
import { contains, JUMPS, type Outline } from "./outline.js";

/** Sites that are experimented on together, each with the calls that go deeper from it. */
export type Sites = (Site & { calls: Syntax[] })[];

const MAX_VARIABLES = 12;
const MAX_PLAIN_LOOPS = 2;

/** The library's ways to change a container: as its methods, and as functions that are given it. */
const CHANGING_METHODS = [
  /^(add|append|emplace|extend|insert|offer|push|put|unshift)/,
  /^(clear|delete|discard|erase|poll|pop|remove|shift|splice)/,
  /^(assign|fill|set|sort|update)/,
];
const CHANGING_FUNCTION = /^(arraycopy|copy|fill|memcpy|memset|swap|heappush|heappop)$/;

const targetOf = (assignment: Syntax): Syntax => assignment.field("left") ?? assignment.parts[0];

const namesIn = (node: Syntax | undefined): string[] => node?.all("identifier").map(({ text }) => text) ?? [];
const isParameter = ({ list }: Variable): boolean => list.type.includes("param");

/** A name, and the names of what it may stand for: changing the one's contents changes the others'. */
type Alias = [name: string, of: string[]];

function aliasesMadeBy(outline: Outline, node: Syntax): Alias[] {
  const { types, variables } = outline;
  if (node.is(...types.calls)) {
    const given = node.field("arguments")?.parts ?? [];
    return outline.targetsOf(node).flatMap((own) => {
      const parameters = variables.filter((one) => isParameter(one) && outline.functionAround(one.list) === own);
      // Python's methods take their object first.
      const passed = given.length < parameters.length && outline.receiverOf(node) ? [undefined, ...given] : given;
      return parameters.map(({ name }, at): Alias => [name.text, namesIn(outline.rootOf(passed[at]))]);
    });
  }
  const target = node.field("left") ?? node.field("name") ?? node.field("declarator");
  const value = node.field("right") ?? node.field("value");
  if (!target || !value || node.is(...types.operations) || target.is(...types.accesses)) return [];
  // A loop's items, and a shallow copy's, are those of whatever it is made from.
  return namesIn(target).map((name) => [name, namesIn(outline.rootOf(value) ?? value)]);
}

/** What a call changes, as far as its name or its own code says. */
function changedBy(outline: Outline, call: Syntax): (Syntax | undefined)[] {
  const [callee, own] = [outline.calleeOf(call), outline.targetsOf(call)];
  if (CHANGING_FUNCTION.test(callee) && own.length === 0) {
    return [outline.receiverOf(call), ...(call.field("arguments")?.parts ?? [])];
  }
  const assigns = own.some((one) => one.all(...outline.types.assignments).length > 0);
  return assigns || CHANGING_METHODS.some((pattern) => pattern.test(callee)) ? [outline.receiverOf(call)] : [];
}

/** The names whose contents these nodes may change, under that name or under an alias. */
export function changedNames(outline: Outline, nodes: readonly Syntax[]): Set<string> {
  const { types } = outline;
  const within = (...kinds: readonly string[]): Syntax[] => nodes.flatMap((node) => node.all(...kinds));
  // Assigning to a reference of C++ changes the thing that it names.
  const isReference = (name: Syntax): boolean =>
    Boolean(outline.variableNamed(name.text, name)?.name.parent?.is("reference_declarator"));
  const written = within(...types.assignments)
    .map(targetOf)
    .flatMap((target) => (isReference(target) ? [target] : target.all(...types.accesses, "pointer_expression")))
    .filter((part) => !part.inside(...types.accesses));
  const parts = [...written, ...within(...types.calls).flatMap((call) => changedBy(outline, call))];
  const changed = new Set(parts.flatMap((part) => namesIn(outline.rootOf(part))));
  const aliases = within().flatMap((node) => aliasesMadeBy(outline, node));
  for (const name of changed) {
    for (const other of aliases.flatMap(([alias, of]) => (alias === name ? of : []))) changed.add(other);
  }
  return changed;
}

/**
 * The names that a move gives a new value. A flag or a result is meant to outlive the move, and a local that is only
 * overwritten carries nothing from one move to the next.
 */
function assignedNames(outline: Outline, nodes: readonly Syntax[], search: Syntax | undefined): Variable[] {
  const { types } = outline;
  const givesResult = (call: Syntax): boolean =>
    /^(min|max)$/i.test(outline.calleeOf(call)) || outline.targetsOf(call).some((own) => own === search);
  return nodes
    .flatMap((node) => node.all(...types.assignments))
    .flatMap((assignment) => {
      const [target, value] = [targetOf(assignment), assignment.field("right")];
      const variable = target.is("identifier") ? outline.variableNamed(target.text, target) : undefined;
      if (!variable) return [];
      const isUpdate = !assignment.children.some(({ type }) => type === "=") || namesIn(value).includes(target.text);
      const isLocal = !isParameter(variable) && contains(outline.functionAround(target), variable.scope);
      const isResult = value?.all(...types.calls).some(givesResult);
      return !isResult && (isUpdate || (namesIn(value).length > 0 && !isLocal)) ? variable : [];
    });
}

/** Gives each site the variables from outside it that it may change. */
function withVariables(outline: Outline, sites: readonly Omit<Sites[number], "variables">[], search?: Syntax): Sites {
  const ids: Variable[] = [];
  return sites.map((site) => {
    const { first, last, body } = site;
    const statements = body
      ? [body]
      : (first.parent?.parts ?? []).filter((one) => one.start >= first.start && one.end <= last.end);
    const reached = (barred?: Syntax): Syntax[] => statements.flatMap((one) => outline.reachedFrom(one, barred));
    const assigned = assignedNames(outline, reached(search), search);
    const changed = changedNames(outline, reached());
    // What a loop counts with, or waits on, has to change.
    const header = body ? first.parts.filter((part) => part !== body).flatMap((part) => part.all("identifier")) : [];
    const steers = (variable: Variable): boolean =>
      header.some(({ text }) => text === variable.name.text) &&
      (assigned.includes(variable) || first.is("while_statement"));
    const variables = outline.variables
      .filter((variable) => changed.has(variable.name.text) || assigned.includes(variable))
      .filter(({ name }) => name.end <= first.start || !contains(outline.functionAround(first), name))
      .filter((variable) => outline.variableNamed(variable.name.text, first) === variable && !steers(variable))
      .flatMap((variable): Kept[] => {
        if (!ids.includes(variable)) ids.push(variable);
        const id = ids.indexOf(variable);
        return id < MAX_VARIABLES ? [{ ...variable, id, isAssigned: assigned.includes(variable) }] : [];
      });
    return { ...site, variables };
  });
}

/** The innermost loop around a call, or else its block, up to a closing jump. */
function siteAround(outline: Outline, call: Syntax): Omit<Site, "variables"> | undefined {
  const [loop] = outline.loopsAround(call);
  if (loop) return outline.isEndless(loop) ? undefined : { first: loop, last: loop, body: loop.field("body") };
  const statements = call.inside(...outline.types.blocks)?.parts ?? [];
  const last = statements.findLast((statement) => !statement.is(...JUMPS));
  const first = statements.find((statement) => !statement.is("global_statement", "nonlocal_statement"));
  return first && last && last.end >= call.end ? { first, last } : undefined;
}

/** The sites of each search. In a program with no recursion, the loops that hold the most others stand for those. */
export function sitesIn(outline: Outline): Sites[] {
  const { root, types, searches } = outline;
  const ofSearches = searches.map(({ own, calls }) => {
    const around = calls.flatMap((call) => siteAround(outline, call) ?? []);
    const different = around.filter((site) => around.find(({ first }) => first === site.first) === site);
    const callsIn = ({ first }: Pick<Site, "first">): Syntax[] =>
      calls.filter((call) => siteAround(outline, call)?.first === first);
    return withVariables(
      outline,
      different.map((site) => ({ ...site, calls: callsIn(site) })),
      own,
    );
  });
  const workOf = (loop: Syntax): number =>
    outline.reachedFrom(loop.field("body") ?? loop).flatMap((node) => node.all(...types.loops)).length;
  const ofLoops = (searches.length > 0 ? [] : root.all(...types.loops))
    .filter((loop) => workOf(loop) > 0 && !outline.isEndless(loop))
    .toSorted((one, other) => workOf(other) - workOf(one))
    .slice(0, MAX_PLAIN_LOOPS)
    .map((loop) => withVariables(outline, [{ first: loop, last: loop, body: loop.field("body"), calls: [] }]));
  return [...ofSearches, ...ofLoops]
    .map((sites) => sites.filter(({ variables }) => variables.length > 0))
    .filter((sites) => sites.length > 0);
}
