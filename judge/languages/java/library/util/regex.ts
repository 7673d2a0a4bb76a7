// java.util.regex, for the patterns that ../lang/patterns.ts can translate.
import { regExpFor, repeatsGroup, replace, split } from "../lang/patterns.js";
import type { CharSequence } from "../lang/string.js";
import "../lang/string.js";
import { declare } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { JavaObject, type JavaString, string } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";

export class Pattern extends JavaObject {
  constructor(readonly source: JavaString) {
    super();
    regExpFor(source.value, "");
  }

  split({ value }: CharSequence, limit = 0): JavaString[] {
    return split(value, this.source.value, limit).map(string);
  }

  override toText(): JavaString {
    return this.source;
  }
}

class Matcher extends JavaObject {
  private found: RegExpExecArray | null = null;
  private from = 0;

  constructor(
    readonly pattern: string,
    readonly text: string,
  ) {
    super();
  }

  private search(expression: RegExp): boolean {
    expression.lastIndex = this.from;
    this.found = expression.exec(this.text);
    // The expression is shared, and `split` starts from its `lastIndex`.
    expression.lastIndex = 0;
    if (this.found) this.from = this.found.index + Math.max(1, this.found[0].length);
    return this.found !== null;
  }

  find(): boolean {
    return this.search(regExpFor(this.pattern, this.text));
  }

  matches(): boolean {
    return this.search(regExpFor(this.pattern, this.text, true));
  }

  get match(): RegExpExecArray {
    return this.found ?? raise("IllegalStateException");
  }

  group(index = 0): JavaString | null {
    const { match, pattern } = this;
    if (index >>> 0 >= match.length) raise("IndexOutOfBoundsException", `No group ${index}`);
    if (index > 0 && repeatsGroup(pattern)) decline(`"${pattern}"`);
    return match[index] === undefined ? null : string(match[index]);
  }

  replace({ value }: JavaString, isAll: boolean): JavaString {
    return string(replace(this.text, this.pattern, value, isAll));
  }
}

declare(
  "final class java.util.regex.Matcher",
  {
    "boolean find()": "find",
    "boolean matches()": "matches",
    "String group()": "group",
    "String group(int)": "group",
    "int start()": ({ match }: Matcher) => match.index,
    "int end()": ({ match }: Matcher) => match.index + match[0].length,
    "String replaceAll(String)": (matcher: Matcher, replacement: JavaString) => matcher.replace(replacement, true),
    "String replaceFirst(String)": (matcher: Matcher, replacement: JavaString) => matcher.replace(replacement, false),
  },
  Matcher,
);

declare(
  "final class java.util.regex.Pattern implements Serializable",
  {
    "static Pattern compile(String)": (source: JavaString) => new Pattern(source),
    "static boolean matches(String, CharSequence)": (source: JavaString, { value }: CharSequence) =>
      new Matcher(source.value, value).matches(),
    "Matcher matcher(CharSequence)": ({ source }: Pattern, { value }: CharSequence) => new Matcher(source.value, value),
    "String pattern()": "toText",
    "String[] split(CharSequence)": "split",
    "String[] split(CharSequence, int)": "split",
  },
  Pattern,
);
