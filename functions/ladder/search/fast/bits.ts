export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The columns that a row's rungs take or touch. */
export const withNeighbours = (rungs: number): number => rungs | (rungs << 1) | (rungs >> 1);

export function countBits(bits: number): number {
  const inTwos = bits - ((bits >> 1) & 0x55555555);
  const inFours = (inTwos & 0x33333333) + ((inTwos >> 2) & 0x33333333);
  return Math.imul((inFours + (inFours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** In a table of rung counts, one to a byte: no number of rungs will do. It leaves each byte's top bit free. */
export const NEVER = 127;

/** The lesser of `without` and `withRung + 1`, in each of four such bytes at once. */
export function cheaperOf(without: number, withRung: number): number {
  // A byte's top bit survives the subtraction where the rung is no worse.
  const saving = ((without | 0x80808080) - withRung - 0x01010101) | 0;
  const worthIt = saving & 0x80808080;
  return (without - (saving & (worthIt - (worthIt >>> 7)))) | 0;
}

/** Carries whatever is on each line across one row of rungs. */
export function crossRow(onLine: Uint8Array, rungs: number): void {
  for (let rest = rungs; rest !== 0; rest &= rest - 1) {
    const column = lowestBit(rest);
    const moved = onLine[column];
    onLine[column] = onLine[column + 1];
    onLine[column + 1] = moved;
  }
}

/** Exchanges bits c and c + 1 of `bits` for each rung c. */
function swapBits(bits: number, rungs: number): number {
  const differing = (bits ^ (bits >> 1)) & rungs;
  return bits ^ (differing * 3);
}

/**
 * Writes into `onLine` the line that each line's strand started on, below all `rows`. It carries the five binary digits
 * of those numbers apart, each for all lines at once, so that no branch depends on where the rungs are.
 */
export function crossBoard(onLine: Uint8Array, lines: number, given: readonly number[], rows: number): void {
  let ones = 0xaaaaa;
  let twos = 0xccccc;
  let fours = 0x0f0f0;
  let eights = 0x0ff00;
  let sixteens = 0xf0000;
  for (let row = 0; row < rows; row++) {
    const rungs = given[row];
    ones = swapBits(ones, rungs);
    twos = swapBits(twos, rungs);
    fours = swapBits(fours, rungs);
    eights = swapBits(eights, rungs);
    sixteens = swapBits(sixteens, rungs);
  }
  for (let line = 0; line < lines; line++) {
    const low = ((ones >> line) & 1) | (((twos >> line) & 1) << 1) | (((fours >> line) & 1) << 2);
    onLine[line] = low | (((eights >> line) & 1) << 3) | (((sixteens >> line) & 1) << 4);
  }
}
