// Every place but Solve, which most visits never leave.
import "./learn/learn-place.js";
import "./problem/problem-place.js";
import "./submit/submit-place.js";
