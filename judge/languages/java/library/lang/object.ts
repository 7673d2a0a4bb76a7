// Object, Class, Enum, and the interfaces of java.lang.
import { declare, type RuntimeClass } from "../runtime/declare.js";
import { decline } from "../runtime/declined.js";
import { asObject, interned, isInstance, JavaObject, type JavaString, string } from "../runtime/object.js";
import { raise } from "../runtime/throwable.js";

interface Comparable {
  compareTo(other: unknown): number;
}

/** `one.compareTo(other)`, for values that are only supposed to be comparable. */
export function compareNaturally(one: unknown, other: unknown): number {
  const { compareTo, runtimeClass } = one as Comparable & JavaObject;
  const isMixed = other !== null && (other as JavaObject).runtimeClass !== runtimeClass;
  if (!compareTo || (isMixed && runtimeClass.binaryName.startsWith("java."))) raise("ClassCastException");
  return (one as Comparable).compareTo(other);
}

class JavaClass extends JavaObject {
  constructor(readonly described: RuntimeClass) {
    super();
  }

  override toText(): JavaString {
    return string(`${this.described.isVague ? decline("Class.toString()") : "class"} ${this.described.binaryName}`);
  }
}

const classObjects = new WeakMap<RuntimeClass, JavaClass>();

export function classObject(described: RuntimeClass): JavaClass {
  if (!classObjects.has(described)) classObjects.set(described, new JavaClass(described));
  return classObjects.get(described) as JavaClass;
}

class Cloner extends JavaObject {
  clone(): JavaObject {
    if (!isInstance(this, "java.lang.Cloneable")) raise("CloneNotSupportedException", this.runtimeClass.binaryName);
    const copy = Object.assign(new (this.constructor as typeof JavaObject)(), this);
    return "identity" in copy ? Object.assign(copy, { identity: undefined }) : copy;
  }
}
// `clone` throws, and so cannot be defined in the file that exceptions depend on.
Object.defineProperty(JavaObject.prototype, "clone", { value: Cloner.prototype.clone, writable: true });

declare<JavaObject & Pick<Cloner, "clone">>(
  "open class java.lang.Object",
  {
    "Object()": () => {},
    "open boolean equals(Object)": "equals",
    "open int hashCode()": "hashCode",
    "open String toString()": "toText",
    "protected open Object clone() throws CloneNotSupportedException": "clone",
    "final Class<?> getClass()": (value: unknown) => {
      const { runtimeClass } = asObject(value);
      return runtimeClass.isVague ? decline("getClass()") : classObject(runtimeClass);
    },
  },
  JavaObject as typeof Cloner,
);

declare("open interface java.io.Serializable", {});

declare(
  "final class java.lang.Class<T> implements Serializable",
  {
    "String getName()": ({ described }: JavaClass) => interned(described.binaryName),
    "String getSimpleName()": ({ described }: JavaClass) => string(described.name),
    "String getCanonicalName()": ({ described: { binaryName } }: JavaClass) =>
      /\$\d/.test(binaryName) ? null : string(binaryName.replaceAll("$", ".")),
    "boolean isInstance(Object)": ({ described }: JavaClass, value: unknown) => isInstance(value, described.binaryName),
  },
  JavaClass,
);

declare("open interface java.lang.Cloneable", {});
declare<Comparable>("open interface java.lang.Comparable<T>", { "int compareTo(T)": "compareTo" });
declare<{ run(): void }>("open interface java.lang.Runnable", { "void run()": "run" });
declare<{ close(): void }>("open interface java.lang.AutoCloseable", { "void close() throws Exception": "close" });
declare("final class java.lang.Void", {});

export class Enum extends JavaObject {
  name = interned("");
  ordinal = 0;

  override toText(): JavaString {
    return this.name;
  }

  compareTo({ ordinal }: Enum): number {
    return this.ordinal - ordinal;
  }
}

declare(
  "abstract class java.lang.Enum<E extends Enum<E>> implements Comparable<E>, Serializable",
  {
    // The JDK's takes the name and the ordinal, which here are set beforehand.
    "Enum()": () => {},
    "final String name()": ({ name }: Enum) => name,
    "final int ordinal()": ({ ordinal }: Enum) => ordinal,
    "final int compareTo(E)": "compareTo",
    "final boolean equals(Object)": "equals",
    "final int hashCode()": "hashCode",
  },
  Enum,
);
