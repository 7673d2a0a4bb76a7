import java.math.BigInteger;
import java.util.*;

public class Main {
    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static String pick(int x) { return "int"; }
    static String pick(long x) { return "long"; }
    static String pick(double x) { return "double"; }
    static String pick(Integer x) { return "Integer"; }
    static String pick(Object x) { return "Object"; }
    static String pick(int... x) { return "many" + x.length; }
    static String pick(char[] x) { return "chars"; }

    public static void main(String[] args) {
        Integer small = 127, same = 127, large = 1000, other = 1000, alias = large;
        Long wide = 127L, wider = 1000L;
        Character letter = 'a';
        Double half = 0.5;
        show(small == same, large == other, large == alias, large.equals(other), large == 1000, large <= other, wide == (Long) 127L, wider == (Long) 1000L, wide.equals(127), half == (Double) 0.5);
        large++;
        letter++;
        half *= 3;
        show(large, alias, letter, half, small + wide, letter + 1, new Integer(5) == new Integer(5), (Object) 'a' instanceof Character, (Object) 1 instanceof Number, (Object) 1L instanceof Integer);
        byte b = 1;
        Short sh = 2;
        show(pick(b), pick('c'), pick(1L), pick(1f), pick(small), pick(wide), pick(sh), pick(), pick(1, 2), pick("s"), pick(new int[3]), pick(new char[0]), pick(true));
        Object boxed = 7;
        int back = (int) boxed;
        long widened = small;
        show(back, widened, (double) small, half.intValue(), large.byteValue(), wider.doubleValue(), small.compareTo(large), letter.compareTo('z'), Boolean.TRUE.compareTo(false));
        show(Integer.parseInt("-0"), Integer.parseInt("+12"), Integer.parseInt("-ff", 16), Integer.valueOf("101", 2), Long.parseLong("-9223372036854775808"), Double.parseDouble(" 1e3 "), Float.parseFloat(".1f"), Boolean.parseBoolean("TRUE"), Short.parseShort("12"), Byte.parseByte("-128"));
        for (String text : new String[] {"", " 1", "2147483648", "1.0", "-", null}) {
            try {
                Integer.parseInt(text);
            } catch (NumberFormatException e) {
                show(text == null ? "null" : e.getMessage());
            }
        }
        for (int v : new int[] {0, 1, -1, 40, Integer.MIN_VALUE, 123456789}) {
            show(Integer.bitCount(v), Integer.highestOneBit(v), Integer.lowestOneBit(v), Integer.numberOfLeadingZeros(v), Integer.numberOfTrailingZeros(v), Integer.reverse(v), Integer.rotateLeft(v, 5), Integer.rotateRight(v, 37), Integer.signum(v), Integer.toBinaryString(v), Integer.toHexString(v), Integer.toOctalString(v), Integer.toString(v, 7), Integer.toUnsignedLong(v));
            long w = v * 1000003L << 9;
            show(Long.bitCount(w), Long.highestOneBit(w), Long.lowestOneBit(w), Long.numberOfLeadingZeros(w), Long.numberOfTrailingZeros(w), Long.reverse(w), Long.signum(w), Long.toHexString(w), Long.toBinaryString(w), Long.hashCode(w), Double.hashCode(v), Float.hashCode(v), Double.doubleToLongBits(v));
            show(Math.abs(v), Math.abs(w), Math.floorDiv(v, -7), Math.floorMod(v, -7), Math.floorMod(v, 7), Math.floorDiv(w, 7), Math.floorMod(w, -7L), Math.max(v, w), Math.min(v, 2.5), Math.signum((double) v), Math.sqrt(v));
        }
        for (double v : new double[] {-2.5, -0.5, 0.49999999999999994, 0.5, 1.5, 2.5, Double.NaN}) show(Math.round(v), Math.round((float) v), Math.rint(v), Math.floor(v), Math.ceil(v), Double.compare(v, 0.5), Double.isNaN(v));
        show(Math.pow(4, 10), Math.pow(-2, 3), Math.pow(2, -3), Math.pow(1.5, 2), Math.pow(0, 0), (long) Math.pow(2, 62), Math.pow(9, 0.5), Math.log10(1000), Math.toIntExact(5L), Math.multiplyExact(-3, 0), Double.compare(0.0, -0.0), Double.valueOf(0).equals(-0.0), Boolean.hashCode(true), Character.compare('a', 'd'));
        try {
            Math.addExact(Integer.MAX_VALUE, 1);
        } catch (ArithmeticException e) {
            show(e);
        }
        for (char c : "aZ5 _\t가".toCharArray()) show(Character.isDigit(c), Character.isLetter(c), Character.isLetterOrDigit(c), Character.isUpperCase(c), Character.isLowerCase(c), Character.isWhitespace(c), Character.toUpperCase(c), Character.toLowerCase((int) c), Character.getNumericValue(c), Character.digit(c, 16), Character.forDigit(c % 20, 16) + 0);
        BigInteger huge = BigInteger.TWO.pow(100).subtract(new BigInteger("-12345678901234567890"));
        show(huge, huge.negate().mod(BigInteger.TEN), huge.divide(BigInteger.valueOf(-7)), huge.remainder(BigInteger.TEN), huge.gcd(BigInteger.valueOf(1 << 20)), huge.intValue(), huge.longValue(), huge.hashCode(), huge.toString(36), huge.compareTo(BigInteger.ONE), huge.shiftRight(90).equals(BigInteger.valueOf(1024)), huge.signum());
        Random random = new Random(42);
        show(random.nextInt(), random.nextInt(10), random.nextInt(64), random.nextLong(), random.nextDouble(), random.nextBoolean(), random.nextFloat());
    }
}
