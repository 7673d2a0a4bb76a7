// As much of Node as a program needs to read its input and print its answer.
import { TELEMETRY_MARK } from "../../../common/telemetry.js";

/** What the stand-ins need of a run. Neither `exit` nor `lack` returns. */
interface RunContext {
  input: string;
  /** Whether every file holds the input. Otherwise only /dev/stdin exists. */
  redirectsInput: boolean;
  write(descriptor: 1 | 2, data: string | Uint8Array): void;
  exit(code: number): never;
  /** Ends the run without a verdict, because Node has this and we do not. */
  lack(what: string): never;
}

type Listener = (...values: unknown[]) => void;

class Emitter {
  private listeners: [event: string, listener: Listener][] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...values) => {
      this.off(event, first);
      listener(...values);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter((entry) => entry[0] !== event || entry[1] !== listener);
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const [name, listener] of [...this.listeners]) if (name === event) listener.apply(this, values);
  }
}

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder().decode(this);
  }
}

const contentOf = (text: string, encoding: unknown): string | Bytes =>
  encoding ? text : new Bytes(new TextEncoder().encode(text));

class Input extends Emitter {
  readonly fd = 0;
  private encoding: unknown;

  constructor(readonly text: string) {
    super();
    setTimeout(() => {
      this.emit("data", contentOf(text, this.encoding));
      this.emit("end");
      this.emit("close");
    });
  }

  setEncoding(encoding: unknown): this {
    this.encoding = encoding;
    return this;
  }

  resume = (): this => this;
  pause = (): this => this;

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Bytes> {
    yield contentOf(this.text, this.encoding);
  }
}

/** As in Node, every line of the input is given out in one go, even after `close`. */
class Lines extends Emitter {
  private readonly lines: string[];
  private asked: Listener | undefined;
  private isClosed = false;

  constructor(
    text: string,
    private readonly output?: { write(text: string): void },
  ) {
    super();
    this.lines = text.split("\n").slice(0, -1);
    setTimeout(() => {
      for (const line of this.lines) {
        const { asked } = this;
        this.asked = undefined;
        if (asked) asked(line);
        else this.emit("line", line);
      }
      setTimeout(() => this.close());
    });
  }

  question(prompt: string, answer: Listener): void {
    this.output?.write(prompt);
    this.asked = answer;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.lines;
  }
}

/** Only a lone number can be an answer, so numbers are shown exactly as Node shows them, and the rest roughly. */
function shown(value: unknown, depth = 0): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error) return `${value}`;
  if (depth > 2) return "[Object]";
  if (Symbol.iterator in value) {
    return `[ ${Array.from(value as Iterable<unknown>, (item) => shown(item, depth + 1)).join(", ")} ]`;
  }
  const fields = Object.entries(value).map(([name, item]) => `${name}: ${shown(item, depth + 1)}`);
  return `{ ${fields.join(", ")} }`;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => shown(value)).join(" ");
  const filled = first.replace(/%[sdif]/g, (mark) => {
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return shown(mark === "%s" ? value : mark === "%i" ? Number.parseInt(`${value}`, 10) : Number(value));
  });
  return [filled, ...rest.map((value) => shown(value))].join(" ");
}

/** The globals that Node gives a program. */
export function nodeGlobals({ input, redirectsInput, write, exit, lack }: RunContext) {
  /** Ends the run with no verdict when the program uses a member that `value` lacks, so that it is not blamed. */
  const partial = <Value extends object>(name: string, value: Value): Value =>
    new Proxy(value, {
      get: (target, key, self) =>
        typeof key === "symbol" || key === "then" || key in target
          ? Reflect.get(target, key, self)
          : lack(`${name}.${key}`),
    });
  const writable = (fd: 1 | 2) => ({ fd, write: (data: string): boolean => write(fd, data) === undefined });
  const printer =
    (descriptor: 1 | 2) =>
    (...values: unknown[]): void =>
      write(descriptor, `${format(...values)}\n`);

  const reportRead = (): void => write(2, `\n${TELEMETRY_MARK} stdin\n`);
  const stdin = partial("process.stdin", new Input(input));

  /** What is written to a file is dropped, as a log is of no use here. */
  function writeFileSync(file: unknown, data: string): void {
    if (file === 1 || file === "/dev/stdout") write(1, data);
  }

  function readFileSync(file: unknown, options?: string | { encoding?: string }): string | Bytes {
    if (file === 0 || file === "/dev/stdin") reportRead();
    else if (!redirectsInput) {
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
    }
    return contentOf(input, typeof options === "object" ? options?.encoding : options);
  }

  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: undefined as number | undefined,
    stdout: partial("process.stdout", writable(1)),
    stderr: partial("process.stderr", writable(2)),
    cwd: () => "/",
    nextTick: (task: Listener, ...values: unknown[]) => queueMicrotask(() => task(...values)),
    exit: (code?: number): never => exit(code ?? process.exitCode ?? 0),
  });
  Object.defineProperty(process, "stdin", {
    get() {
      reportRead();
      return stdin;
    },
  });
  const join = (...parts: string[]): string => parts.join("/");
  const modules: Record<string, object> = {
    process,
    fs: {
      readFileSync,
      writeFileSync,
      appendFileSync: writeFileSync,
      existsSync: (file: string) => file === "/dev/stdin",
      createReadStream: (file: unknown) => new Input(`${readFileSync(file)}`),
      writeSync: (descriptor: number, data: string) => write(descriptor === 2 ? 2 : 1, data),
    },
    readline: {
      createInterface: (options: { output?: ReturnType<typeof writable> }) =>
        partial("readline", new Lines(input, "output" in options ? options.output : undefined)),
    },
    path: { join, resolve: join },
    os: { EOL: "\n" },
    util: { format },
  };
  function require(id: string): object {
    const name = id.replace(/^node:/, "");
    // An editor often adds an import that is never used, so an unknown module is an error only once it is used.
    return partial(name, Object.hasOwn(modules, name) ? modules[name] : {});
  }
  require.main = { exports: {} };

  const [log, error] = [printer(1), printer(2)];
  return {
    require,
    module: require.main,
    exports: require.main.exports,
    process: partial("process", process),
    console: partial("console", { log, info: log, debug: log, table: log, dir: log, error, warn: error }),
    Buffer: partial("Buffer", {}),
    global: globalThis,
    setImmediate: (task: Listener, ...values: unknown[]) => setTimeout(task, 0, ...values),
    __dirname: "",
    __filename: "/main.js",
  };
}
