export const LANGS = ["en", "ko"] as const;
export type Lang = (typeof LANGS)[number];

/** One text in every language. */
export type Prose = Readonly<Record<Lang, string>>;

export function joinProse(...parts: readonly (Prose | undefined)[]): Prose {
  const inLang = (lang: Lang): string => parts.flatMap((part) => part?.[lang] ?? []).join(" ");
  return { en: inLang("en"), ko: inLang("ko") };
}

/** An English count: "1 rung", "2 rungs". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Quotes a user's text in a message, cut short so that a huge paste cannot make a huge error. */
export function quoted(text: string): string {
  const characters = [...text.trim().slice(0, 100)];
  return `“${characters.slice(0, 40).join("")}${characters.length > 40 ? "…" : ""}”`;
}

/** An input as it is quoted in a sentence or a label. */
export const inOneLine = (input: string): string => input.trim().replaceAll("\n", " / ");

/** Both languages group digits by commas. */
export const grouped = (count: number): string => count.toLocaleString("en");
