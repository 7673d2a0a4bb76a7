// The places that are loaded on demand. Solve is in the first script, because most visits need nothing else.
import "./learn/learn-place.js";
import "./problem/problem-place.js";
import "./submit/submit-place.js";
