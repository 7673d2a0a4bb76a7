// Counts a program's calls. `report()` gives the lines for standard error that judge/common/telemetry.ts reads.
globalThis.gajichigiCalls = {
  calls: [],
  depths: [],
  enter(id) {
    const MAX_DEPTHS = 512;
    this.calls[id] ??= [];
    this.depths[id] ??= 0;
    const calls = this.calls[id];
    const depth = Math.min(this.depths[id], MAX_DEPTHS - 1);
    calls[depth] = (calls[depth] ?? 0) + 1;
    this.depths[id]++;
  },
  leave(id) {
    this.depths[id]--;
  },
  report() {
    return this.calls.map((calls) => `\n@gajichigi calls ${calls.join(" ")}\n`).join("");
  },
};
