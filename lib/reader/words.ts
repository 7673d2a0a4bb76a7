/** Numbers with nothing but separators between them. */
export interface NumberGroup {
  numbers: string[];
  /** The separators before each number but the first. */
  gaps: string[];
  /** The words that introduce it, as in `N, M, H =` or `solve(`. */
  names: string[];
  /** Whether it starts or ends its text. */
  atEdge: boolean;
}

export interface Content {
  groups: NumberGroup[];
  /** The words that name no group. */
  strays: string[];
}

/** A whole number, or 5.0 as spreadsheets write it, outside any word. Korean may follow, but no counter such as 번. */
const NUMBER = /(?<![\p{L}\w.@-])(-?\d+)(?:\.0*)?(?![\w@%]|[.-]\w|[번회년월일]|(?![가-힣])\p{L})/u;
const SEPARATORS = /[\s,;|+*\\()[\]{}<>"'`“”‘’、=:&]+/;
/** Rules, bullets, quote marks, emoji, tags, and the end of a sentence. */
const DECORATION = /^\s*(?:[>%•]+|-+(?=\s)|--+)|[-=_~.]{3,}>?|\p{So}|<\/?t[dh]>|(?<=\d)[?!~]+$|(?<=[)\]"'])\./gu;
/** The 1 of `Roll 1:` and `{1: 5}`. */
const NUMBER_IN_NAME = /(?<=\p{L}|[{,](?= ?\d{1,3}:)) ?(\d{1,3})(?= ?[:=])/gu;
/** An arrow after a word, as in `rolls <- c(…)`. */
const ARROW = /(?<=\p{L}) ?(?:<-|->|→)/gu;
/** A setting with no number, such as `strategy: "fast"`. */
const SETTING = /[,;&] ?["']?\w{1,20}["']? ?[=:] ?["']?[a-z]{1,20}["']?(?=[,;&}]|$)/gi;
/** The marks that make a word the name of the numbers after it. More marks count before a line's first number. */
const TIES = /^[^,]*[=:]|^[([{]/;
const TIES_AT_START = /^[^,]*[=:([{"'`\]>]/;

export const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter(Boolean);

/** The names in a line such as `N H M` or `id,d1,d2,d3`. Only a table may have columns that are not known. */
export function headingIn(text: string, isKnown: (name: string) => boolean): string[] | undefined {
  const joined = /[a-z] 1\W{1,3}[a-z]+ 2/i.test(text) ? text.replace(/(?<=[a-z]) (?=\d)/gi, "") : text;
  const words = wordsOf(joined);
  const isTable = joined.split(/[,;|\t]/).filter((cell) => cell.trim()).length === words.length;
  const named = words.length > 1 && !NUMBER.test(joined) && (isTable ? words.some(isKnown) : words.every(isKnown));
  return named ? words : undefined;
}

/** A single stray letter is more likely a slip of the finger than a word. */
export const isRealWord = (word: string): boolean => /\p{L}{2}|[가-힣]/u.test(word);

/** Sorts a text into groups of numbers, their names, and other words. A known name needs no `=` after it. */
export function contentOf(text: string, isKnown: (name: string) => boolean): Content {
  const parts = text
    .replace(DECORATION, " ")
    .replace(ARROW, "=")
    .replace(NUMBER_IN_NAME, "_$1")
    .replace(SETTING, "")
    .split(NUMBER);
  const groups: NumberGroup[] = [];
  const strays: string[][] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const [gap, number] = [parts[at], parts[at + 1]];
    const words = wordsOf(gap);
    const name = words.at(-1) ?? "";
    const previous = groups.at(-1);
    if (number && previous && !name) {
      previous.numbers.push(number);
      previous.gaps.push(gap);
      continue;
    }
    const after = gap.slice(gap.lastIndexOf(name) + name.length);
    const tied =
      /[\p{L}_]/u.test(name) &&
      ((at ? TIES : TIES_AT_START).test(after) || (number && /^[\s,|]*$/.test(after) && isKnown(name)));
    // Words before the comma or bracket that ends the previous group are not part of this name.
    const left = tied && at ? wordsOf(gap.slice(0, gap.lastIndexOf(name)).match(/^.*[,;)\]}]/)?.[0] ?? "") : [];
    strays.push(tied ? left.filter((word) => !isKnown(word)) : words);
    if (number)
      groups.push({
        numbers: [number],
        gaps: [],
        names: tied || gap.includes("=") ? words : [],
        atEdge: !at && (!!tied || !name),
      });
    else if (previous && !name) previous.atEdge = true;
  }
  return { groups, strays: strays.flat() };
}

/** How strongly a gap separates: spaces least, then commas and tabs, then semicolons, then brackets and quotes. */
const looseness = (gap: string): number => [/[,\t]/, /[;|]/, /[()[\]{}"']/].findLastIndex((mark) => mark.test(gap));

/** Where rows start within a group, as in `[1, 1], [3, 2]`, and whether a bracket or a quote sets each off. */
export function rowStarts({ gaps }: NumberGroup): Map<number, boolean> {
  const levels = gaps.map(looseness);
  const tightest = levels.reduce((least, level) => Math.min(least, level), 2);
  const starts = new Map<number, boolean>();
  for (const [at, level] of levels.entries()) {
    if (level > tightest && (levels[at - 1] < level || levels[at + 1] < level)) starts.set(at + 1, level === 2);
  }
  return starts;
}
