// What one run of a program has around it.

/** The world outside the program. */
export interface Host {
  /** Standard input. */
  input: string;
  write(descriptor: 1 | 2, text: string): void;
  /** The text of a file that the program opens for reading, if there is one. */
  readFile?(path: string): string | undefined;
  /** In a program that was built with many edits, the index of the one to switch on. */
  edit?: number;
  memoryMb: number;
}

/** Thrown by `System.exit`. No `catch` or `finally` sees it. */
export class Exit {
  constructor(readonly code: number) {}
}

export const machine = { host: undefined as unknown as Host };

/** A value that is made anew for each run. */
export function perRun<Value>(make: () => Value): () => Value {
  let last: { host: Host; value: Value } | undefined;
  return () => {
    if (last?.host !== machine.host) last = { host: machine.host, value: make() };
    return last.value;
  };
}
