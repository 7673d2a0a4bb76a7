/** Put after a copy of a program, which may have classes of any name. judge/common/tracing.ts says what it does. */
final class GajichigiTracer {
    static final int TOTALS = 512, SIDE = 64, MAX_HITS = 500, MAX_CHANGES = 60000;
    static final int[] GOAL = {GAJICHIGI_GOAL};

    static final class Chain {
        Chain before;
        int line, gain;
        boolean isOnGoal;
    }

    static final Chain[][] chains = new Chain[64][TOTALS];
    static final int[][][] known = new int[32][SIDE][SIDE];
    static final int[] reached = new int[64], kept = new int[512], hits = new int[512], hitAt = new int[512];
    static final int[] changesOf = new int[32];
    static final java.lang.StringBuilder changed = new java.lang.StringBuilder();
    static int changes;

    static void report(java.lang.String line) {
        java.lang.System.err.print("@" + line + "\n");
    }

    static long number(long value) { return value; }
    static long number(double value) { return -1; }
    static long number(java.lang.Object value) {
        return value instanceof java.lang.Integer ? ((java.lang.Integer) value).intValue() : -1;
    }

    static int after(long total) {
        int at = 0;
        while (GOAL[at] > 0 && GOAL[at] <= total) at++;
        return GOAL[at];
    }

    static void extend(int track, int line, long total, long gain) {
        if (track < 0 || total < 0 || gain <= 0 || total >= TOTALS || gain >= TOTALS - total) return;
        int sum = (int) (total + gain);
        Chain chain = new Chain();
        chain.before = chains[track][(int) total];
        chain.line = line;
        chain.gain = (int) gain;
        boolean wasOnGoal = chain.before == null ? total == 0 || total == GOAL[0] : chain.before.isOnGoal;
        chain.isOnGoal = wasOnGoal && after(total) == sum;
        chains[track][sum] = chain;
        if (chain.isOnGoal && sum > reached[track]) report("reach " + track + " " + (reached[track] = sum));
    }

    static long add(int line, int otherTrack, int track, long other, long value) {
        extend(otherTrack, line, other, value);
        extend(track, line, value, other);
        return value;
    }
    static int add(int line, int otherTrack, int track, long other, int value) {
        return (int) add(line, otherTrack, track, other, (long) value);
    }
    static char add(int line, int otherTrack, int track, long other, char value) { return value; }
    static double add(int line, int otherTrack, int track, long other, double value) { return value; }
    static <T> T add(int line, int otherTrack, int track, long other, T value) {
        add(line, otherTrack, track, other, number(value));
        return value;
    }

    static void keep(int site, long value) {
        if (value <= kept[site] || value >= TOTALS) return;
        kept[site] = (int) value;
        for (int track = 0; track < chains.length; track++) {
            java.lang.String gains = "";
            for (Chain chain = chains[track][(int) value]; chain != null; chain = chain.before) {
                gains = " " + chain.line + " " + chain.gain + gains;
            }
            if (!gains.isEmpty()) report("keep " + track + " " + value + gains);
        }
    }

    static void mark(int site) {
        if (hitAt[site] == changes + 1 || hits[site] == MAX_HITS) return;
        hitAt[site] = changes + 1;
        report((++hits[site] == MAX_HITS ? "busy " : "mark ") + site);
    }

    static void cell(int array, int row, int column, int value) {
        if (known[array][row][column] == value) return;
        known[array][row][column] = value;
        changed.append(" " + row + " " + column + " " + value);
    }

    static void reportCells(int array, int line) {
        if (changed.length() == 0) return;
        report("grid " + array + " " + line + changed);
        changed.setLength(0);
        changes++;
        if (++changesOf[array] == MAX_CHANGES) report("cut " + array);
    }

    static void grid(int array, int line, int[][] rows) {
        for (int y = 0; y < rows.length && y < SIDE && changesOf[array] < MAX_CHANGES; y++) {
            for (int x = 0; rows[y] != null && x < rows[y].length && x < SIDE; x++) cell(array, y, x, rows[y][x]);
        }
        reportCells(array, line);
    }
    static void grid(int array, int line, boolean[][] rows) {
        for (int y = 0; y < rows.length && y < SIDE && changesOf[array] < MAX_CHANGES; y++) {
            for (int x = 0; rows[y] != null && x < rows[y].length && x < SIDE; x++) {
                cell(array, y, x, rows[y][x] ? 1 : 0);
            }
        }
        reportCells(array, line);
    }
    static void grid(int array, int line, java.lang.Object other) {}
}
