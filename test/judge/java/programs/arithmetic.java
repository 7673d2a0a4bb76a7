public class Main {
    static void show(Object... values) {
        for (Object value : values) System.out.print(value + " ");
        System.out.println();
    }

    static int counter;

    static int next() {
        return ++counter;
    }

    public static void main(String[] args) {
        int big = Integer.MAX_VALUE, least = Integer.MIN_VALUE, n = 46341, s = 33, minus = -1;
        show(big + 1, least - 1, n * n, -n / 2, -n % 4, n % -4, least / minus, least % minus, -least, ~n, +n);
        show(1 << s, -n >> s, -n >>> s, -n >>> 32, n << minus, 1 << 33L, 0x7fffffff, 0xFFFFFFFF, 017, 0b101, 1_000);
        long a = 123456789L, b = 987654321987L, low = Long.MIN_VALUE;
        show(a * b, b / a, -b % a, low / minus, -low, 1L << s, b >> 70, -b >>> 3, b & -a, b | a, b ^ a, ~b, (int) b, (short) b, (char) b + 0, (byte) b);
        show(n * n + 1L, (long) n * n, 9223372036854775807L, -9223372036854775808L, -2147483648, 0xFFFFFFFFFFFFFFFFL);
        byte y = (byte) 200;
        short h = 32767;
        char c = 'a';
        y += 100;
        h++;
        c += 2;
        y >>>= 1;
        show(y, h, c, c + 1, (char) (c + 1), c++, ++c, (int) c, 'a' + 'b', "" + 'a' + 'b', 1 + 2 + "x" + 1 + 2, (char) -1 + 0, '\u0041', '\101', "\t|\\|\"");
        double d = 7, zero = 0;
        float f = 0.1f;
        int i = 7;
        i *= 1.5;
        i -= 0.9;
        show(d / 2, i, d % 2.5, -d % 2, d / zero, -d / zero, zero / zero, -zero, f + f, f * 3, f + 0.1, (double) f, 1 / 3f, 1e7, 1e-3, 1e-4, 123456789.0, 100.0f, 1.0E10f);
        show((int) (d * 1e10), (int) -3.9, (long) (d * 1e300), (int) (zero / zero), (byte) 300.7, (char) 66.6, (short) -1e9, (long) -0.5, (float) b == 9.8765432E11f, (double) low);
        show(0.1 + 0.2, 1.1f * 1.1f, 16777217 == 16777216f, zero / zero == zero / zero, 0.0 == -zero, 5 / 2 * 2.0, 5 / 2.0 * 2, 'a' < 98.5, Double.MAX_VALUE, Double.MIN_VALUE, Float.MAX_VALUE);

        int k = 5;
        k = k++ + ++k * k--;
        k += k += 3;
        int[] cells = new int[5];
        int at = 0;
        cells[at++] = at++;
        cells[at] = at = 4;
        cells[next()] += next();
        cells[next()]++;
        show(k, at, java.util.Arrays.toString(cells), counter, -k++, (long) k++, k, ~k--, k);
        show((k) + n * 2, (k) - 1, (cells.length) - 1 * 3, (Main.counter) + 1, 2 * (k) - (n) / 2, -(k) + -(-k), k < n == n > k, k & 3 | 4 ^ 1);

        boolean yes = true, no = false;
        yes &= next() > 0;
        no |= next() < 0;
        show(yes ^ no, yes & no, yes | no, !yes == no, no && next() > 0, yes || next() > 0, counter);
        show(yes ? 1 : 2.0, yes ? 'a' : 0, yes ? 'a' : k, no ? 1 : 'b', yes ? y : h, yes ? 1 : 2L, yes ? null : 0, yes ? (Object) 1 : 2.0, no ? "s" : 1);
        final int folded = 100 / 7 * 3 % 5 << 2;
        byte narrow = folded + 'a';
        final char letter = 'x' + 1;
        show(narrow, letter, (1 << 31) >> 31, -1 >>> 28, -1L >>> 28, 7 / -2, -7 % 2, 1f / 3, (int) 1e20, (char) 65 + "", 1.0 + 2 + "" + 1f + true + null);
    }
}
