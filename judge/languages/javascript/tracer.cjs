// Put before a copy of a program. judge/common/tracing.ts says what it does.
globalThis.gajichigi = (({ process }) => {
  const [TOTALS, SIDE, MAX_HITS, MAX_CHANGES] = [512, 64, 500, 60000];
  const GOAL = [GAJICHIGI_GOAL];
  const [chains, known, reached, kept, hits, hitAt, changesOf] = [[], [], [], [], [], [], []];
  let changes = 0;

  const report = (...words) => process.stderr.write(`@${words.join(" ")}\n`);

  function extend(track, line, total, gain) {
    const sum = total + gain;
    if (track < 0 || total < 0 || gain <= 0 || sum >= TOTALS) return;
    chains[track] ??= new Array(TOTALS);
    const before = chains[track][total];
    const wasOnGoal = before ? before.isOnGoal : total === 0 || total === GOAL[0];
    const isOnGoal = wasOnGoal && GOAL.find((goal) => goal > total) === sum;
    chains[track][sum] = { before, line, gain, isOnGoal };
    if (!isOnGoal || sum <= reached[track]) return;
    reached[track] = sum;
    report("reach", track, sum);
  }

  function add(line, otherTrack, track, other, value) {
    if (Number.isInteger(other) && Number.isInteger(value)) {
      extend(otherTrack, line, other, value);
      extend(track, line, value, other);
    }
    return value;
  }

  function keep(site, value) {
    if (!Number.isInteger(value) || value <= (kept[site] ?? 0) || value >= TOTALS) return;
    kept[site] = value;
    chains.forEach((byTotal, track) => {
      const gains = [];
      for (let chain = byTotal[value]; chain; chain = chain.before) gains.unshift(chain.line, chain.gain);
      if (gains.length > 0) report("keep", track, value, ...gains);
    });
  }

  function mark(site) {
    if (hitAt[site] === changes || hits[site] === MAX_HITS) return;
    hitAt[site] = changes;
    hits[site] = (hits[site] ?? 0) + 1;
    report(hits[site] === MAX_HITS ? "busy" : "mark", site);
  }

  /** A set holds the columns that are 1. */
  const cellOf = (row, x) => (row instanceof Set ? Number(row.has(x)) : typeof row[x] === "object" ? 0 : row[x] | 0);

  function grid(array, line, rows) {
    if (!Array.isArray(rows) || changesOf[array] === MAX_CHANGES) return;
    known[array] ??= new Array(SIDE * SIDE).fill(0);
    const changed = [];
    for (let y = 0; y < rows.length && y < SIDE; y++) {
      for (let x = 0; rows[y] && x < SIDE; x++) {
        const cell = cellOf(rows[y], x);
        if (cell !== known[array][y * SIDE + x]) changed.push(y, x, cell);
        known[array][y * SIDE + x] = cell;
      }
    }
    if (changed.length === 0) return;
    report("grid", array, line, ...changed);
    changes++;
    changesOf[array] = (changesOf[array] ?? 0) + 1;
    if (changesOf[array] === MAX_CHANGES) report("cut", array);
  }

  return { add, keep, mark, grid };
})(globalThis);
