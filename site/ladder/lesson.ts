// The figures of the ladder's lesson.
import "../learn/lesson/lesson.js";
import "../learn/lesson/run-figure.js";
import "./search.js";
