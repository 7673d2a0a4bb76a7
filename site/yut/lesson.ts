// The figures of yut's lesson.
import "../learn/lesson/lesson.js";
import "./alias-figure.js";
import "./routes-figure.js";
import "./search.js";
