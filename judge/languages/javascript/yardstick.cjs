// The textbook `pruned` search on the ladder's worst case, at the size that the input gives.
// biome-ignore lint/correctness/noNodejsModules: it runs as a learner's program, which gets `fs` in the page too.
const [lines, rows] = require("node:fs").readFileSync(0, "utf8").split(" ").map(Number);
const rung = Array.from({ length: 32 }, () => Array(12).fill(false));
let best = 4;

function solved() {
  for (let start = 1; start <= lines; start++) {
    let line = start;
    for (let row = 1; row <= rows; row++) {
      if (rung[row][line]) line++;
      else if (rung[row][line - 1]) line--;
    }
    if (line !== start) return false;
  }
  return true;
}

function search(added, fromRow) {
  if (added >= best) return;
  if (solved()) {
    best = added;
    return;
  }
  for (let row = fromRow; row <= rows; row++) {
    for (let column = 1; column < lines; column++) {
      if (rung[row][column - 1] || rung[row][column] || rung[row][column + 1]) continue;
      rung[row][column] = true;
      search(added + 1, row);
      rung[row][column] = false;
    }
  }
}

for (const column of [1, 3, 5, 7]) rung[1][column] = true;
search(0, 1);
console.log(best > 3 ? -1 : best);
