// Finds state that is not put back. One run sees which variables a move leaves changed. That proves nothing, since some
// change by design, so each is then put back after every move, to see whether the program turns right.
import type { NotRestored } from "../../../lib/judge/own-run.js";
import type { Location } from "../../../lib/judge/protocol.js";
import { upTo } from "../../../lib/numbers.js";
import type { Lang, Prose } from "../../../lib/prose.js";
import type { Kept } from "../../common/experiments.js";
import type { Build } from "../../common/program.js";
import { spliced } from "../../common/source.js";
import type { Syntax } from "../../common/syntax.js";
import { contains, type Outline } from "./outline.js";
import { changedNames, type Sites, sitesIn } from "./state.js";
import { type Copy, type Cure, reportsIn, Trials } from "./trials.js";

const WATCHING = -1;
/** It is spent only if some variable is seen to stay changed. A copy in Python takes seconds for one game of yut. */
const BUDGET_MS = 45_000;
/** Of the variables that change, every set of this many at most is put back. */
const MAX_CHANGED = 4;
/** A longer value is shown by the part of it that differs. */
const MAX_SHOWN_CHARACTERS = 48;

type Value = string | number | boolean | null | Value[] | { [key: string]: Value };

/** A variable that a move left changed. */
interface Change {
  site: Sites[number];
  variable: Kept;
  before: Value;
  after: Value;
}

interface Place {
  line: number;
  message: Prose;
}

function sourceWith(outline: Outline, sites: Sites, mode: string): string {
  const { root, language } = outline;
  const splices = sites.flatMap((site, index) => {
    const keepings = site.variables.flatMap((variable) => language.keep(variable, index, mode, root) ?? []);
    const joined = (part: "save" | "check"): string => keepings.map((keeping) => keeping[part]).join(" ");
    const placed = keepings.length > 0 ? language.place(site, { save: joined("save"), check: joined("check") }) : [];
    // Where two sites end together, the inner one has to close first.
    return placed.map((splice) => ({ ...splice, order: splice.start >= site.last.end ? -site.first.start : 0 }));
  });
  return language.withSupport(
    spliced(
      root.source,
      splices.toSorted((one, other) => one.order - other.order),
    ),
  );
}

/** Gives a copy for each mode. A compiled language holds them all in one build. */
function copiesOf(outline: Outline, sites: Sites, trials: Trials): (mode: number) => Promise<Copy | undefined> {
  const { editSwitch } = trials.judged.submission.language;
  const builds = new Map<string, Build>();
  return async (mode) => {
    const spelled = editSwitch?.variable ?? `${mode}`;
    const build = builds.get(spelled) ?? (await trials.build(sourceWith(outline, sites, spelled)));
    builds.set(spelled, build);
    const { program } = build;
    return program && { program, edit: mode };
  };
}

function changeIn(report: string, sites: Sites): Change[] {
  const [, index, id, ...values] = /^(\d+) (\d+) (.*)\t(.*)/.exec(report) ?? [];
  const site = sites.at(Number(index));
  const variable = site?.variables.find((kept) => `${kept.id}` === id);
  try {
    const [before, after] = values.map((text): Value => JSON.parse(text.replace(/,(?=[\]}]|$)/g, "")));
    return site && variable ? [{ site, variable, before, after }] : [];
  } catch {
    // A string of the program's own may hold a quote.
    return [];
  }
}

function textOf(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(textOf).join(", ")}]`;
  if (typeof value !== "object" || value === null) return `${value}`;
  return `{${Object.entries(value)
    .map(([key, item]) => `${key}: ${textOf(item)}`)
    .join(", ")}}`;
}

/** The whole of a short value, and of a long one the first part that differs. */
function shown(variable: string, before: Value, after: Value): Pick<NotRestored, "variable" | "before" | "after"> {
  const texts = { before: textOf(before), after: textOf(after) };
  const [old, now] = [before, after].map((value) => (typeof value === "object" ? Object.entries(value ?? {}) : []));
  const isLong = Math.max(texts.before.length, texts.after.length) > MAX_SHOWN_CHARACTERS;
  const isAlike = old.length === now.length && old.every(([key], at) => key === now[at][0]);
  const at = isLong && isAlike ? old.findIndex(([, item], index) => textOf(item) !== textOf(now[index][1])) : -1;
  if (at >= 0) {
    const [key] = old[at];
    return shown(variable + (/^[\p{L}_]/u.test(key) ? `.${key}` : `[${key}]`), old[at][1], now[at][1]);
  }
  // What is added to a long list is at its end.
  const cut = (text: string): string =>
    text.length > 2 * MAX_SHOWN_CHARACTERS
      ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…${text.slice(-MAX_SHOWN_CHARACTERS)}`
      : text;
  return { variable, before: cut(texts.before), after: cut(texts.after) };
}

/** Every set of the items: each alone, then all of them, as when one helper was to undo them all, then the rest. */
const setsOf = <Item>(items: readonly Item[]): Item[][] =>
  upTo(2 ** items.length - 1)
    .map((bits) => items.filter((_item, at) => (bits >> at) & 1))
    .toSorted((one, other) => (one.length % items.length || 1.5) - (other.length % items.length || 1.5));

/** The changes that have to be put back together, and how far that turns the program right. */
interface Guilty {
  changes: Change[];
  cure: Cure;
}

async function guiltyIn(outline: Outline, sites: Sites, trials: Trials, endMs: number): Promise<Guilty | undefined> {
  const [failure] = trials.failed;
  const copyFor = copiesOf(outline, sites, trials);
  const watching = await copyFor(WATCHING);
  if (!watching) {
    // A number may have no value yet where it would be saved, which Java refuses.
    const fewer = sites.map((site) => ({ ...site, variables: site.variables.filter(({ isAssigned }) => !isAssigned) }));
    const isFewer = fewer.some(({ variables }, at) => variables.length < sites[at].variables.length);
    return isFewer ? guiltyIn(outline, fewer, trials, endMs) : undefined;
  }
  const watched = await trials.run(watching, failure);
  if (!Trials.isFaithful(watched, failure)) return undefined;
  const changes = reportsIn(watched, "changed").flatMap((report) => changeIn(report, sites));
  const whole = async (copy: Copy): Promise<Cure | undefined> => {
    const cure = await trials.cureBy(copy);
    return cure?.isWhole ? cure : undefined;
  };
  const partial = (copy: Copy): Promise<Cure | undefined> => trials.partialCureBy(copy, endMs);
  // A sure cause accounts for every failure, and so leaves no room for a second bug.
  const proofs = trials.judged.judgement.diagnosis?.certainty === "sure" ? [whole] : [whole, partial];
  for (const proof of proofs) {
    for (const set of setsOf(changes.slice(0, MAX_CHANGED))) {
      if (trials.spentMs > endMs) return undefined;
      const copy = await copyFor(set.reduce((mode, { variable }) => mode | (1 << variable.id), 0));
      const cure = copy && (await proof(copy));
      if (cure) return { changes: set, cure };
    }
  }
  return undefined;
}

const depthOf = (value: Value): number =>
  typeof value === "object" && value !== null ? 1 + Math.min(...Object.values(value).map(depthOf), 9) : 0;

/** How many steps into its variable `a[i]`, `a.b` or `a.get(i)` goes. Nothing for a slice or a call, which may copy. */
function stepsInto(outline: Outline, value: Syntax): number | undefined {
  if (value.is("identifier")) return 0;
  const isGet = value.is(...outline.types.calls) && outline.calleeOf(value) === "get";
  const isAccess = value.is(...outline.types.accesses) && value.all("slice").length === 0;
  const holder = isGet ? outline.receiverOf(value) : isAccess ? value.parts[0] : undefined;
  const steps = holder && stepsInto(outline, holder);
  return steps === undefined ? undefined : steps + 1;
}

/** Where the program "saves" a part of the variable that is an object, and so only gives it a second name. */
function aliasesIn(outline: Outline, { site, variable, before }: Change, undoing: readonly Syntax[]): Place[] {
  const isWrittenBack = ({ text }: Syntax): boolean =>
    undoing.some((statement) =>
      statement.all("identifier").some((name) => name.text === text && !name.parent?.is(...outline.types.accesses)),
    );
  const own = outline.language.sharesObjects ? outline.functionAround(site.first).all() : [];
  return own.flatMap((binding) => {
    const [name, value] = [
      binding.field("name") ?? binding.field("left"),
      binding.field("value") ?? binding.field("right"),
    ];
    if (!name?.is("identifier") || !value || !binding.children.some(({ type }) => type === "=")) return [];
    const isObject = (stepsInto(outline, value) ?? Infinity) < depthOf(before);
    if (!isObject || outline.rootOf(value)?.text !== variable.name.text || !isWrittenBack(name)) return [];
    const message = {
      en: `\`${name.text}\` is not a copy: it is the same object as \`${value.text}\`, and changes with it. Writing it back restores nothing.`,
      ko: `\`${name.text}\`은(는) 복사본이 아니라 \`${value.text}\`와(과) 같은 객체여서 함께 바뀝니다. 다시 넣어도 복구되지 않습니다.`,
    };
    return { line: binding.line, message };
  });
}

/** The statements of a site's block, up to its end, that hold none of its calls. */
const statementsBesideCalls = ({ calls, first, last }: Change["site"]): Syntax[] =>
  (first.parent ?? first)
    .all("expression_statement")
    .filter((statement) => statement.end <= last.end && !calls.some((call) => contains(statement, call)));

/** The calls that try a move. A search with no loop also calls itself to pass a slot by, before it changes anything. */
function movesIn(outline: Outline, { site, variable }: Change): Syntax[] {
  const { calls, body } = site;
  const write = (body ? [] : statementsBesideCalls(site)).find((statement) =>
    changedNames(outline, outline.reachedFrom(statement)).has(variable.name.text),
  );
  const after = calls.filter(({ start }) => start > (write?.start ?? 0));
  return after.length > 0 ? after : calls;
}

/** The call that tries the move, or the loop around several. */
function lineOfMove(outline: Outline, change: Change): number {
  const [moves, { first, body }] = [movesIn(outline, change), change.site];
  return (body && moves.length !== 1 ? first : moves[0]).line;
}

/** A saved value that is no copy, the statements that are meant to undo the move, and the move itself. */
function placesOf(outline: Outline, change: Change): Place[] {
  const calls = movesIn(outline, change);
  const name = change.variable.name.text;
  const undoing = statementsBesideCalls(change.site)
    .filter(({ start }) => start > calls[0]?.end)
    .filter((statement) => statement.all("identifier").some(({ text }) => text === name));
  const after = {
    en: `This line writes to \`${name}\` after the call, but does not make it what it was before the move.`,
    ko: `호출한 뒤 이 줄에서 \`${name}\` 값을 바꾸지만, 시도하기 전의 값으로 돌아가지 않습니다.`,
  };
  const tried = {
    en: `A move is tried here, and \`${name}\` stays changed afterwards.`,
    ko: `여기서 한 수를 시도한 뒤에도 \`${name}\` 값이 바뀐 채로 남습니다.`,
  };
  const writes = (statement: Syntax): boolean =>
    changedNames(outline, [statement]).has(name) || statement.text.startsWith(name);
  // With several calls, it is not known which one's undo is at fault.
  const undos = calls.length === 1 ? undoing.filter(writes).map((one) => ({ line: one.line, message: after })) : [];
  const places = [...aliasesIn(outline, change, undoing), ...undos];
  return places.length > 0 ? places : [{ line: lineOfMove(outline, change), message: tried }];
}

export async function stateNotRestored(
  outline: Outline,
  trials: Trials,
  lang: Lang,
): Promise<{ ownRun: NotRestored; locations: Location[] } | undefined> {
  const endMs = trials.spentMs + BUDGET_MS;
  for (const sites of sitesIn(outline)) {
    const guilty = trials.spentMs < endMs ? await guiltyIn(outline, sites, trials, endMs) : undefined;
    if (!guilty) continue;
    const { changes, cure } = guilty;
    const [{ variable, before, after }] = changes;
    const line = lineOfMove(outline, changes[0]);
    const partial = cure.isWhole ? undefined : { cured: cure.cured, failures: cure.failures };
    const restored = changes.map((change) => change.variable.name.text);
    const { input } = trials.failed[0];
    return {
      ownRun: { finding: "not-restored", input, line, ...shown(variable.name.text, before, after), restored, partial },
      locations: changes
        .flatMap((change) => placesOf(outline, change))
        .map((place) => ({ line: place.line, message: place.message[lang], source: "state" })),
    };
  }
  return undefined;
}
