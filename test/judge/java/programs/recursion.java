// Calls deeper than a browser's stack is trusted with, by every way of calling.
import java.util.function.*;

public class Main {
    interface Walker {
        int[] STEPS = {1, 2};

        default int walk(int n) { return n == 0 ? 0 : STEPS[n % 2] + walk(n - 1); }
    }

    static class Counter {
        int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
    }

    static class Skipper extends Counter implements Walker {
        @Override int count(int n) { return n % 3 == 0 ? super.count(n) : count(n - 1); }
    }

    static int unwound;

    static int leaf(int n) { return n % 7; }
    static boolean isEven(int n) { return n == 0 || isOdd(n - 1); }
    static boolean isOdd(int n) { return n != 0 && isEven(n - 1); }
    static void forever(int n) { forever(n + 1); }

    static long recovering(int n) {
        try {
            if (n == 0) throw new IllegalStateException();
            IntUnaryOperator lambda = value -> leaf(value);
            return recovering(n - 1) + lambda.applyAsInt(n) + leaf(n) + switch (n % 2) { case 0 -> leaf(n + 1); default -> 0; };
        } catch (IllegalStateException e) {
            if (n < 900) throw e;
            return -1;
        } finally {
            unwound++;
        }
    }

    public static void main(String[] args) {
        System.out.println(isEven(4500) + " " + new Skipper().count(3000) + " " + new Skipper().walk(3000));
        System.out.println(recovering(2000) + " " + unwound);
        try {
            forever(0);
        } catch (StackOverflowError e) {
            System.out.println(e + ", and then " + isOdd(4001));
        }
    }
}
