// How the library describes itself. Each member's Java signature stands beside what implements it, and the compiler
// reads those signatures, so nothing is declared twice.

/** What every object knows of its class. */
export interface RuntimeClass {
  name: string;
  binaryName: string;
  /** The binary names of the class and all its supertypes. */
  ancestors: ReadonlySet<string>;
  /** The object is of some class within the JDK, of which this is only a supertype. */
  isVague?: boolean;
}

type Procedure = (...args: never[]) => unknown;

/**
 * | Signature | Implementation |
 * | --- | --- |
 * | `E get(int)`, `int x` | The name of a method or property of the object |
 * | `E pop()` | A function, which gets the object first |
 * | `static int abs(int)` | A function |
 * | `static final int SIZE` | Its value, or a function that gives it |
 * | `ArrayList(int)` | A function that sets up a new object, which it gets first |
 * | `new Scanner(String)` | A function that makes the object. No subclass can call it |
 *
 * A program may extend only an `open` class or interface, and override only its abstract and `open` methods.
 */
type Members<Instance> = Record<string, (keyof Instance & string) | Procedure | number | bigint>;

export interface Member {
  signature: string;
  implementation: string | Procedure | number | bigint;
}

type Implementer<Instance> = abstract new (...args: never[]) => Instance;

export interface LibraryClass extends RuntimeClass {
  header: string;
  members: Member[];
  implementer?: Implementer<object>;
}

/** By simple name. */
export const CLASSES = new Map<string, LibraryClass>();

export const classNamed = (name: string): LibraryClass => CLASSES.get(name) as LibraryClass;

/** Adds members that need more than their class's own file can import. */
export function declareMore<Instance = never>(name: string, members: Members<Instance>): void {
  const entries = Object.entries(members).map(([signature, implementation]) => ({ signature, implementation }));
  classNamed(name).members.push(...entries);
}

/** `header` is as in Java, with the class's binary name. Its supertypes must have been declared. */
export function declare<Instance extends object = never>(
  header: string,
  members: NoInfer<Members<Instance>>,
  implementer?: Implementer<Instance>,
): void {
  const [, binaryName, supertypes] = /(?:class|interface) (\S+)(.*)/.exec(
    header.replace(/<[^<>]*(<[^<>]*>)?[^<>]*>/g, ""),
  ) as string[];
  const name = binaryName.replace(/.*[.$]/, "");
  const inherited = (supertypes.match(/\b[A-Z]\w+/g) ?? []).flatMap((parent) => [...classNamed(parent).ancestors]);
  const ancestors = new Set([binaryName, "java.lang.Object", ...inherited]);
  const isVague = /\b(interface|abstract)\b/.test(header);
  const declared = { name, binaryName, ancestors, isVague, header, members: [], implementer };
  CLASSES.set(name, declared);
  if (implementer) implementer.prototype.runtimeClass = declared;
  declareMore(name, members);
}
