// The smaller classes of the library, and the settings of the tokenizers.
import java.awt.Point;
import java.io.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.swing.tree.TreeNode;

public class Main {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void bitSets() {
        Random random = new Random(1);
        BitSet a = new BitSet(), b = new BitSet();
        long hash = 0;
        for (int turn = 0; turn < 500; turn++) {
            int x = random.nextInt(200), y = x + random.nextInt(70);
            switch (random.nextInt(11)) {
                case 0 -> a.set(x);
                case 1 -> a.clear(x, y);
                case 2 -> a.flip(x, y);
                case 3 -> b.set(x, y, random.nextBoolean());
                case 4 -> a.and(b);
                case 5 -> a.xor(b);
                case 6 -> b.andNot(a);
                case 7 -> b = a.get(x, y);
                case 8 -> b.or(a);
                case 9 -> a.flip(x);
                default -> b = (BitSet) a.clone();
            }
            hash = hash * 31 + Objects.hash(a, b, a.length(), a.cardinality(), a.nextSetBit(x), a.nextClearBit(x), a.previousSetBit(y),
                a.previousClearBit(x), a.intersects(b), a.equals(b), a.isEmpty(), a.toString(), a.stream().sum());
        }
        show(hash);
    }

    static void tokenizers() throws IOException {
        StreamTokenizer tokens = new StreamTokenizer(new StringReader("a1 -2.5.5 - 3x /c\r\nB_c 1e3\r\r\n-.\n#z\n4"));
        tokens.eolIsSignificant(true);
        tokens.lowerCaseMode(true);
        tokens.commentChar('#');
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) show(tokens.ttype, tokens.nval, tokens.sval, tokens.lineno());
        tokens = new StreamTokenizer(new InputStreamReader(new ByteArrayInputStream("10 -2\nx".getBytes()), StandardCharsets.UTF_8));
        tokens.resetSyntax();
        tokens.wordChars(33, 255);
        tokens.whitespaceChars(0, 32);
        tokens.ordinaryChar('0');
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) show(tokens.ttype, tokens.sval);

        for (Scanner in = new Scanner("a,,b, c,").useDelimiter(","); in.hasNext(); ) show(in.next());
        Scanner in = new Scanner(",1 ;2;;x;").useDelimiter("(\\s*[;,])+");
        show(in.nextInt(), in.nextInt(), in.hasNextInt(), in.next(), in.hasNext());
        in = new Scanner("ff\r\nrest");
        show(in.nextInt(16), in.skip("(\r\n|[\n\r])?").nextLine());

        Matcher matcher = Pattern.compile("(-?\\d+)(x)?|\\s*").matcher("a-12 3x");
        while (matcher.find()) show(matcher.start(), matcher.end(), matcher.group(1), matcher.group(2));
        show(matcher.replaceAll("<$1>"), Pattern.matches("a|ab", "ab"), Pattern.compile(" ").splitAsStream("1 2").toList());
    }

    static void numbers() {
        AtomicLong counter = new AtomicLong(5);
        show(counter.getAndIncrement(), counter.decrementAndGet(), counter.getAndAdd(3), counter.updateAndGet(x -> x * 2), counter.getAndSet(1));
        LongSummaryStatistics all = LongStream.of(3, -1).summaryStatistics();
        all.accept(9);
        show(all.getMax(), all.getMin(), all.getSum(), all.getAverage(), IntStream.empty().summaryStatistics().getMin());
        show(Long.rotateLeft(-5, 70), Long.rotateRight(7, 1), Long.divideUnsigned(-1, 3), Integer.remainderUnsigned(-1, 7), Integer.reverseBytes(258));
        show(Math.multiplyHigh(-1L << 62, 77), Math.hypot(2003, 97), new Point(-700000001, 123456789).hashCode());
        BigInteger big = BigInteger.valueOf(-77);
        show(big.bitLength(), big.bitCount(), big.not(), big.flipBit(70), big.testBit(90), big.divideAndRemainder(BigInteger.TEN));
        IntPredicate isLarge = x -> x > 1;
        show(isLarge.negate().or(x -> x == 5).test(5), BinaryOperator.<Integer>maxBy(Comparator.reverseOrder()).apply(1, 2));
    }

    static void collections() {
        show(Arrays.mismatch(new int[] {1, 2}, new int[] {1}), Arrays.equals(new int[] {1, 2}, 1, 2, new int[] {2}, 0, 1));
        show(Arrays.compare(new String[] {"a", null}, new String[] {"a", "b"}), Arrays.compare(new char[] {'a'}, new char[] {'z', 'b'}));
        List<Integer> list = new ArrayList<>(List.of(1, 2, 1, 2));
        show(Collections.lastIndexOfSubList(list, List.of(1, 2)), Collections.replaceAll(list, 1, 5), list);
        Queue<Integer>[] queues = new LinkedList[2];
        Arrays.fill(queues, new LinkedList<>());
        Map.Entry<Integer, Integer> pair = new AbstractMap.SimpleEntry<>(1, 2);
        show(pair.setValue(3), pair.equals(Map.entry(1, 3)), pair, new TreeSet<>(list).clone(), "a\r\nb\n".lines().toList());
    }

    public static void main(String[] args) throws IOException {
        bitSets();
        tokenizers();
        numbers();
        collections();
        try {
            System.out.printf("%s is printed before %d", "this", "fails");
        } catch (IllegalArgumentException e) {
            System.out.println();
        }
    }
}
