const [n, m, h, ...given] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const rung = Array.from({ length: h + 1 }, () => Array(n + 1).fill(0));
for (let i = 0; i < m; i++) rung[given[2 * i]][given[2 * i + 1]] = 1;

function misplaced() {
  let count = 0;
  for (let start = 1; start <= n; start++) {
    let at = start;
    for (let row = 1; row <= h; row++) at += rung[row][at] - rung[row][at - 1];
    if (at !== start) count++;
  }
  return count;
}

function search(left, first) {
  const wrong = misplaced();
  if (wrong > 2 * left) return false;
  if (left === 0) return true;
  for (let slot = first; slot < h * (n - 1); slot++) {
    const row = rung[Math.floor(slot / (n - 1)) + 1];
    const column = (slot % (n - 1)) + 1;
    if (row[column - 1] || row[column] || row[column + 1]) continue;
    row[column] = 1;
    if (search(left - 1, slot + 1)) return true;
    row[column] = 0;
  }
  return false;
}

console.log([0, 1, 2, 3].find((count) => search(count, 0)) ?? -1);
