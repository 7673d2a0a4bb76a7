// The part of the JDK that is covered. Importing a file declares its classes.
import "./lang/object.js";
import "./lang/exceptions.js";
import "./lang/math.js";
import "./lang/string-builder.js";
import "./util/atomic.js";
import "./util/collections.js";
import "./util/entries.js";
import "./util/point.js";
import "./util/priority-queue.js";
import "./util/sorted.js";
import "./util/texts.js";
import "./io/scanner.js";
import "./io/stream-tokenizer.js";
import "./io/runner.js";
import "./stream/collectors.js";
import "./stream/sources.js";
import "./stream/statistics.js";
import { CLASSES, type LibraryClass } from "./runtime/declare.js";

/** By simple name. */
export const LIBRARY: ReadonlyMap<string, LibraryClass> = CLASSES;
