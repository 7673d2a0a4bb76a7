// What javac would refuse, in its words. Whatever is in doubt is declined instead: see library/runtime/declined.ts.

export class CompileError {
  /** `details` are the indented lines that javac prints under the source. */
  constructor(
    readonly line: number,
    readonly message: string,
    readonly details: readonly string[] = [],
  ) {}
}

export function refuse(line: number, message: string, ...details: string[]): never {
  throw new CompileError(line, message, details);
}

/** Thrown on meeting something whose declaration had an error, since one mistake should give one message. */
export class AlreadyReported {}

/** The errors as javac prints them, less the caret. */
export function logOf(errors: readonly CompileError[], source: string): string {
  const lines = source.split("\n");
  const entries = errors.flatMap(({ line, message, details }) => [
    `Main.java:${line}: error: ${message}`,
    lines[line - 1] ?? "",
    ...details.map((detail) => `  ${detail}`),
  ]);
  return [...entries, `${errors.length} error${errors.length > 1 ? "s" : ""}`, ""].join("\n");
}
