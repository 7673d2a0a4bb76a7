// Throwable, and the exceptions that the library throws or that programs name.
import { declare } from "../runtime/declare.js";
import { type JavaString, string, textOf } from "../runtime/object.js";
import { Throwable } from "../runtime/throwable.js";
import "./object.js";

function setUp(thrown: Throwable, message: JavaString | null = null, cause: Throwable | null = null): void {
  Object.assign(thrown, { message, cause });
}

/** The message is the cause's text, and so is unknown if the cause's is. */
function wrap(thrown: Throwable, cause: Throwable | null): void {
  Object.assign(thrown, { cause, message: cause && (cause.message === undefined ? undefined : string(textOf(cause))) });
}

const constructors = (name: string, takesCause: boolean) => ({
  [`${name}()`]: setUp,
  ...(name !== "EmptyStackException" && name !== "AssertionError" && { [`${name}(String)`]: setUp }),
  ...(takesCause && {
    [`${name}(String, Throwable)`]: setUp,
    [`${name}(Throwable)`]: wrap,
  }),
  ...(["Throwable", "Exception", "RuntimeException", "Error"].includes(name) && {
    [`protected ${name}(String, Throwable, boolean, boolean)`]: setUp,
  }),
  ...(name === "AssertionError" && {
    "AssertionError(Object)": (thrown: Throwable, detail: unknown) => setUp(thrown, string(textOf(detail))),
  }),
});

declare(
  "open class java.lang.Throwable implements Serializable",
  {
    ...constructors("Throwable", true),
    "open String getMessage()": "getMessage",
    "String getLocalizedMessage()": (thrown: Throwable) => thrown.getMessage(),
    // Programs override this to make an exception cheap. Ours has no trace to fill in.
    "open Throwable fillInStackTrace()": "fillInStackTrace",
    "Throwable getCause()": ({ cause }: Throwable) => cause,
  },
  Throwable,
);

/** Each under its superclass. A `+` marks those whose constructors take a cause, and a `-` those that only we make. */
const SUBCLASSES = {
  Throwable: "lang.Exception+ lang.Error+",
  Error: "lang.AssertionError lang.LinkageError lang.VirtualMachineError+",
  LinkageError: "lang.ExceptionInInitializerError",
  VirtualMachineError: "lang.StackOverflowError lang.OutOfMemoryError",
  Exception:
    "lang.RuntimeException+ lang.InterruptedException lang.CloneNotSupportedException lang.ReflectiveOperationException+ io.IOException+",
  ReflectiveOperationException: "lang.NoSuchMethodException",
  IOException: "io.FileNotFoundException io.EOFException io.UnsupportedEncodingException",
  RuntimeException: `lang.ArithmeticException lang.ArrayStoreException lang.ClassCastException lang.IllegalArgumentException+
    lang.IllegalStateException+ lang.IndexOutOfBoundsException lang.NegativeArraySizeException lang.NullPointerException
    lang.UnsupportedOperationException+ util.NoSuchElementException util.ConcurrentModificationException+
    util.EmptyStackException`,
  IllegalArgumentException: "lang.NumberFormatException util.IllegalFormatException-",
  IllegalFormatException:
    "util.IllegalFormatConversionException- util.MissingFormatArgumentException- util.UnknownFormatConversionException-",
  IndexOutOfBoundsException: "lang.ArrayIndexOutOfBoundsException lang.StringIndexOutOfBoundsException",
  NoSuchElementException: "util.InputMismatchException",
};

for (const [parent, children] of Object.entries(SUBCLASSES)) {
  for (const [, qualified, name, mark] of children.matchAll(/(\w+\.(\w+))([-+]?)/g)) {
    const header = `open ${name === "VirtualMachineError" ? "abstract " : ""}class java.${qualified} extends ${parent}`;
    declare(header, mark === "-" ? {} : constructors(name, mark === "+"), class extends Throwable {});
  }
}
