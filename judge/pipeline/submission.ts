import type { LanguageDefinition } from "../common/language.js";
import { type Build, type Toolchain, ToolGaveOut, type Variant } from "../common/program.js";
import { type Adaptation, adapt } from "../common/shims.js";

export const MAX_SOURCE_BYTES = 2 ** 20;

/** A learner's source, from which the variants are built. */
export class Submission {
  /** The text with the language's shims in it. Its lines are numbered as the learner's are. */
  readonly source: string;
  /** `source` without its comments and strings. */
  readonly code: string;
  readonly adaptations: Adaptation[];
  private plain: Build | undefined;

  constructor(
    readonly text: string,
    readonly language: LanguageDefinition,
    private readonly toolchain: Toolchain,
  ) {
    const adapted = adapt(text, (source) => language.shims(source, language.codeOf(source)));
    this.source = adapted.source;
    this.code = language.codeOf(adapted.source);
    this.adaptations = adapted.adaptations;
  }

  /** The build that gets the verdict. It is made once, however often the submission is judged or run. */
  async buildPlain(): Promise<Build> {
    this.plain ??= await this.toolchain(this.source, "plain");
    return this.plain;
  }

  /** If the compiler gives out on a variant, the verdict goes on without it. */
  async build(variant: Exclude<Variant, "plain">, source = this.source): Promise<Build> {
    try {
      return await this.toolchain(source, variant);
    } catch (error) {
      if (error instanceof ToolGaveOut) return { tool: this.plain?.tool ?? "", log: "" };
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
): Promise<Submission> {
  const first = new Submission(text, language, toolchainFor(language));
  const { mayAlsoBe } = language;
  if (!isGuessed || !mayAlsoBe || (await first.buildPlain()).program) return first;
  const second = new Submission(text, mayAlsoBe, toolchainFor(mayAlsoBe));
  return (await second.buildPlain()).program ? second : first;
}
