// The figures of the ladder's lesson.
import "../learn/lesson/lesson.js";
import "../learn/lesson/time-limit-figure.js";
import "./search.js";
