import java.util.*;

public class Main {
    enum Way { UP, DOWN, LEFT }

    static StringBuilder log = new StringBuilder();

    static int fallThrough(int n) {
        int sum = 0;
        switch (n) {
            case 1:
                int shared = 5;
                sum += shared;
            case 2: case 3:
                shared = 10;
                sum += shared;
                break;
            default:
                sum = -1;
            case 'a':
                sum += 100;
        }
        return sum;
    }

    static String arrows(Way way, char c, Integer n) {
        switch (c) {
            case 'a', 'b' -> log.append("ab");
            case 'c' -> { log.append("c"); }
            default -> log.append("?");
        }
        double size = switch (n) {
            case 1 -> 1;
            case 2 -> {
                for (int i = 0; ; i++) if (i == 2) yield i + 0.5;
            }
            default -> throw new IllegalStateException("n=" + n);
        };
        return switch (way) { case UP, DOWN -> "vertical"; case LEFT -> "side"; } + size + switch (c) { case 'a': yield 1; default: yield 'z'; };
    }

    static int finish(int n) {
        try {
            try {
                if (n == 0) return n;
                if (n == 1) throw new IllegalArgumentException("one");
                n = 10 / (n - 2);
            } finally {
                log.append("f" + n++);
            }
        } catch (IllegalArgumentException | ArithmeticException e) {
            log.append(e.getMessage());
            return -1;
        } finally {
            if (n > 10) return 99;
        }
        return n;
    }

    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; log.append("+" + name); }
        public void close() { log.append("-" + name); if (name.equals("bad")) throw new IllegalStateException("close"); }
    }

    static class Stuck extends Exception {
        final int depth;
        Stuck(int depth, Throwable cause) { super("stuck at " + depth, cause); this.depth = depth; }
    }

    static void dive(int depth) throws Stuck {
        if (depth == 3) throw new Stuck(depth, new RuntimeException());
        try {
            dive(depth + 1);
        } catch (Exception e) {
            throw e;
        }
    }

    static int forever(int n) {
        return forever(n + 1);
    }

    static String describe(Object value) {
        if (value instanceof Integer n && n > 5) return "big" + n;
        if (!(value instanceof String s)) return value instanceof List<?> list ? "list" + list.size() : "other";
        return s.toUpperCase();
    }

    public static void main(String[] args) {
        outer:
        for (int i = 0, j = 10; i < 5; i++, j--) {
            int k = 0;
            do {
                if (++k == 2) continue;
                if (k + i == 4) continue outer;
                if (j == 6) break outer;
                log.append(i).append(k).append(' ');
            } while (k < 3);
        }
        block: {
            if (log.length() > 0) break block;
            log.append("never");
        }
        var grid = new int[][] {{1, 2}, {}, {3}};
        for (var row : grid) for (long cell : row) log.append(cell);
        for (double each : List.of(1, 2)) log.append(each);
        int late;
        while (true) {
            late = 4;
            break;
        }
        for (int n : new int[] {1, 2, 3, 4, 97}) log.append(" " + fallThrough(n));
        System.out.println(log + arrows(Way.UP, 'a', 1) + arrows(Way.LEFT, 'c', 2) + late);
        for (int n = 0; n < 5; n++) System.out.print(finish(n) + " ");
        for (int i = 0; i < 3; i++) {
            try (Resource a = new Resource("a"); Resource none = null; Resource b = new Resource(i > 0 ? "bad" : "b")) {
                if (i == 2) throw new UnsupportedOperationException("body");
                continue;
            } catch (RuntimeException e) {
                log.append(e);
            }
        }
        try {
            dive(0);
        } catch (Stuck e) {
            System.out.println(e + " " + e.depth + " " + e.getCause() + " " + new RuntimeException(e).getMessage() + " " + e.getClass().getSimpleName());
        }
        try {
            forever(0);
        } catch (StackOverflowError e) {
            log.append(" deep ");
        }
        int[] none = null, two = new int[2];
        int steps = 0;
        try { none[steps++] = steps++; } catch (NullPointerException e) { log.append(steps); }
        try { two[2] = steps++; } catch (IndexOutOfBoundsException e) { log.append(steps + e.getMessage()); }
        try { two[-1] += steps++; } catch (IndexOutOfBoundsException e) { log.append(steps); }
        try { ((String) null).charAt(steps++); } catch (NullPointerException e) { log.append(steps); }
        try { two = new int[-steps]; } catch (NegativeArraySizeException e) { log.append(e); }
        try { log.append((Integer) (Object) "s"); } catch (ClassCastException e) { log.append(" cast"); }
        assert steps < 0 : "assertions are off";
        System.out.println(log + describe(6) + describe(1) + describe("s") + describe(List.of()) + describe(null));

        int[][] jagged = new int[3][];
        long[][][] cube = new long[2][3][200];
        int[] mixed[] = {{1}, null}, copy = mixed[0].clone();
        copy[0]++;
        cube[1][2][199]--;
        System.out.println(Arrays.deepToString(jagged) + Arrays.deepToString(mixed) + copy[0] + cube[1][2][199] + cube[0][2][199] + new boolean[300][1][0].length + (int) (new char[2])[1] + (new double[1])[0]);
    }
}
