// Exceptions. They are thrown as they are, and JavaScript's own errors are turned into them where they are first seen.
import type { Prose } from "../../../../../lib/prose.js";
import { classNamed } from "./declare.js";
import { Declined, decline } from "./declined.js";
import { JavaObject, type JavaString, string, textOf } from "./object.js";

/** As many as the JDK prints. */
const MAX_FRAMES = 1024;

export class Throwable extends JavaObject {
  /** Undefined where the JDK has a message that we do not reproduce. */
  message: JavaString | null | undefined = null;
  cause: Throwable | null = null;
  readonly frames: string[] = [];
  /** Once it has been caught, its frames are complete. */
  wasCaught = false;

  getMessage(): JavaString | null {
    return this.message === undefined ? decline(`${this.runtimeClass.name}.getMessage()`) : this.message;
  }

  fillInStackTrace(): Throwable {
    return this;
  }

  override toText(): JavaString {
    const message = this.getMessage();
    return string(this.runtimeClass.binaryName + (message ? `: ${message.value}` : ""));
  }

  /** As `printStackTrace` writes it. */
  trace(): string {
    const heading = this.message === undefined ? this.runtimeClass.binaryName : textOf(this);
    const lines = [heading, ...this.frames.map((frame) => `\tat ${frame}`)].join("\n");
    return `${lines}\n${this.cause ? `Caused by: ${this.cause.trace()}` : ""}`;
  }
}

/** One of the library's exceptions. Without a `message`, a program that asks for it is declined. */
export function exception(name: string, message?: string | null): Throwable {
  const thrown = new (classNamed(name).implementer as typeof Throwable)();
  thrown.message = typeof message === "string" ? string(message) : message;
  return thrown;
}

export function raise(name: string, message?: string | null): never {
  throw exception(name, message);
}

export const nonNull = <Value>(value: Value | null): Value => value ?? raise("NullPointerException");

const TOO_DEEP: Prose = {
  en: "deep recursion through a lambda, a constructor or a switch expression",
  ko: "람다나 생성자, switch 식을 거치는 깊은 재귀",
};
const TOO_LARGE: Prose = { en: "a value too large for this browser", ko: "이 브라우저가 다루기에는 너무 큰 값" };

/** What the engine's own error stands for. Each engine has its own words. */
function translated(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (/call stack|too much recursion/i.test(error.message)) return new Declined(TOO_DEEP);
  if (error instanceof RangeError) return new Declined(TOO_LARGE);
  if (error instanceof TypeError && /\bnull\b/.test(error.message)) return exception("NullPointerException");
  return error;
}

/** Notes that something thrown is leaving a method, whose `place` is `Main.search`, say. */
export function leaving(error: unknown, place: string, line: number): unknown {
  const thrown = translated(error);
  if (thrown instanceof Declined) thrown.line ??= line;
  if (thrown instanceof Throwable && !thrown.wasCaught && thrown.frames.length < MAX_FRAMES) {
    thrown.frames.push(`${place}(Main.java:${line})`);
  }
  return thrown;
}

/** What a `catch` is given. Anything but a Java exception, such as the end of the program, passes through it. */
export function caught(error: unknown, place: string, line: number): Throwable {
  const thrown = leaving(error, place, line);
  if (!(thrown instanceof Throwable)) throw thrown;
  thrown.wasCaught = true;
  return thrown;
}

/** What becomes of an exception in a static initialiser. */
export function initialiserFailure(thrown: unknown): unknown {
  if (!(thrown instanceof Throwable) || thrown.runtimeClass.ancestors.has("java.lang.Error")) return thrown;
  return Object.assign(exception("ExceptionInInitializerError", null), { cause: thrown });
}
