import { LIMITS } from "../../lib/judge/languages.js";
import type { LanguageDefinition } from "../common/language.js";
import { type Build, CannotJudge, type Toolchain, ToolGaveOut, type Variant } from "../common/program.js";
import { type Adaptation, notesOfShims } from "../common/shims.js";
import { type Parse, Syntax } from "../common/syntax.js";
import { Tokens } from "../common/tokens.js";
import { programInWriteUp } from "../common/write-up.js";
import { type Adapted, buildAdapted, withRedirection } from "./adapt.js";
import { quickInputsFor } from "./puzzles.js";

export const MAX_SOURCE_BYTES = 2 ** 20;

/** Node's decoder lacks CP949's rarer syllables. It leaves characters that no identifier may hold, which become `_`. */
const cleaned = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u0080-\u009F\uFFFD]/g, "_");

/** A learner's source, from which the variants are built. */
export class Submission {
  private readonly untouched: string;
  /** The line at which the program starts, if the text is a write-up. */
  private readonly lineInWriteUp: number | undefined;
  private adapted: Adapted | undefined;
  private tree: Syntax | undefined;

  constructor(
    readonly text: string,
    readonly language: LanguageDefinition,
    private readonly toolchain: Toolchain,
    private readonly parse: Parse,
  ) {
    const clean = cleaned(text);
    const block = programInWriteUp(clean);
    this.untouched = block?.source ?? clean;
    this.lineInWriteUp = block?.line;
  }

  /** The program, with the shims that its plain build needed. Its lines are numbered as the learner's are. */
  get source(): string {
    return this.adapted?.source ?? this.untouched;
  }

  /** `source` without its comments and strings. */
  get code(): string {
    return this.language.codeOf(this.source);
  }

  /** What the plain build needed, and a real judge would not give. */
  get adaptations(): Adaptation[] {
    const { untouched, lineInWriteUp: line } = this;
    // A program that mentions /dev/stdin reads that on a judge, and its own file only at home.
    const isFineOnJudge = ({ code }: Adaptation): boolean =>
      code === "fixed-input-file" && untouched.includes("/dev/stdin");
    const all: Adaptation[] = [
      ...(line ? [{ code: "write-up", line } as const] : []),
      ...notesOfShims(untouched, this.adapted?.shims ?? []),
      ...(this.adapted?.build.adaptations ?? []),
    ];
    return all.filter((adaptation) => !isFineOnJudge(adaptation));
  }

  /** The build that gets the verdict. It is made once, however often the submission is judged or run. */
  async buildPlain(): Promise<Build> {
    const { untouched, language, toolchain } = this;
    if (!this.adapted) {
      const shims = language.shims(new Tokens(untouched, language.codeOf(untouched)));
      const trial = { inputs: quickInputsFor(untouched), limits: LIMITS[language.id] };
      this.adapted = await buildAdapted(untouched, shims, toolchain, trial);
    }
    return this.adapted.build;
  }

  /** The tree of `source`. There is none if the grammar cannot read it whole, or the parser cannot be loaded. */
  async syntax(): Promise<Syntax | undefined> {
    const { source, language } = this;
    if (this.tree?.source === source) return this.tree;
    try {
      const root = await this.parse(source, language.grammar);
      this.tree = root && new Syntax(root, source);
      return this.tree;
    } catch (error) {
      if (error instanceof CannotJudge) return undefined;
      throw error;
    }
  }

  /** If the compiler gives out on a variant, the verdict goes on without it. */
  async build(variant: Exclude<Variant, "plain">, source = this.source): Promise<Build> {
    try {
      return withRedirection(await this.toolchain(source, variant), this.adapted?.shims ?? []);
    } catch (error) {
      if (error instanceof ToolGaveOut) return { tool: this.adapted?.build.tool ?? "", log: "" };
      throw error;
    }
  }
}

/** `isGuessed` says that only the text told the language, so that another is tried if the text does not compile. */
export async function submissionOf(
  text: string,
  language: LanguageDefinition,
  isGuessed: boolean,
  toolchainFor: (language: LanguageDefinition) => Toolchain,
  parse: Parse,
): Promise<Submission> {
  const first = new Submission(text, language, toolchainFor(language), parse);
  const { mayAlsoBe } = language;
  if (!isGuessed || !mayAlsoBe || (await first.buildPlain()).program) return first;
  const second = new Submission(text, mayAlsoBe, toolchainFor(mayAlsoBe), parse);
  return (await second.buildPlain()).program ? second : first;
}
