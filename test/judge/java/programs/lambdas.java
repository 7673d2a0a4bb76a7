import static java.lang.Math.*;
import static java.util.stream.Collectors.toList;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    @FunctionalInterface
    interface Step<T> {
        T next(T value, int by);
        default T twice(T value) { return next(next(value, 1), 2); }
    }

    record Piece(String name, int score, double weight) {
        int doubled() { return 2 * score; }
    }

    static <T, R> List<R> each(List<T> items, Function<? super T, ? extends R> change) {
        List<R> results = new ArrayList<>();
        items.forEach(item -> results.add(change.apply(item)));
        return results;
    }

    int base = 100;

    IntUnaryOperator adder(int n) {
        return x -> x + n + base++;
    }

    public static void main(String[] args) throws Exception {
        Step<String> pad = (text, by) -> text + "*".repeat(by);
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        BinaryOperator<Integer> larger = Math::max;
        Supplier<List<String>> lists = ArrayList::new;
        IntFunction<int[]> arrays = int[]::new;
        Predicate<String> empty = String::isEmpty;
        String word = "first";
        Supplier<Integer> length = word::length;
        word = "changed";
        List<Runnable> later = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            int copy = i;
            later.add(() -> System.out.print(copy));
        }
        for (String s : List.of("a", "b")) later.add(() -> { System.out.print(s); });
        later.forEach(Runnable::run);
        IntUnaryOperator adder = new Main().adder(5);
        show(pad.twice(""), add.apply(1).andThen(x -> x * 2).apply(2), larger.apply(3, 4), lists.get(), arrays.apply(2), empty.negate().and(s -> s.length() > 1).test("ab"), length.get(), adder.applyAsInt(1), adder.applyAsInt(1), max(abs(-3), 2), each(List.of(1, 2), n -> n * 1.5));

        List<Piece> pieces = Arrays.asList(new Piece("c", 2, 1.5), new Piece("a", 3, 0.5), new Piece("b", 2, 2), new Piece("aa", 1, 1));
        pieces.sort(Comparator.comparing(Piece::score).thenComparing(Piece::name, Comparator.reverseOrder()));
        show(each(pieces, Piece::name));
        pieces.sort(Comparator.comparingInt((Piece p) -> p.name().length()).reversed().thenComparingDouble(p -> -p.weight()));
        show(each(pieces, Piece::name), Collections.max(pieces, Comparator.comparing(p -> p.weight())).name());
        Collections.sort(pieces, Comparator.<Piece>comparingInt(p -> p.score).thenComparing(p -> p.name).thenComparing((p, q) -> 0));
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(p -> p[1]));
        PriorityQueue<int[]> other = new PriorityQueue<>((p, q) -> p[0] == q[0] ? q[1] - p[1] : Integer.compare(p[0], q[0]));
        for (int i = 0; i < 4; i++) { queue.add(new int[] {i, i * 3 % 4}); other.add(new int[] {i / 2, i}); }
        Integer[] boxed = {3, null, 1};
        Arrays.sort(boxed, Comparator.nullsLast(Collections.reverseOrder()));
        show(each(pieces, Piece::doubled), queue.toArray(), other.poll(), boxed);

        int[] numbers = Arrays.stream("5 1 4 1 9".split(" ")).mapToInt(Integer::parseInt).toArray();
        show(Arrays.stream(numbers).sum(), Arrays.stream(numbers).max().getAsInt(), Arrays.stream(numbers).average(), IntStream.of(numbers).distinct().sorted().toArray(), IntStream.empty().min(), IntStream.rangeClosed(1, 20).asLongStream().reduce(1, (a, b) -> a * b), Arrays.stream(numbers, 1, 3).boxed().collect(toList()));
        int[][] grid = IntStream.range(0, 3).mapToObj(r -> IntStream.range(0, 3).map(c -> r * c).toArray()).toArray(int[][]::new);
        show(grid, Arrays.stream(grid).map(int[]::clone).toArray(int[][]::new), Arrays.stream(grid).flatMapToInt(Arrays::stream).filter(n -> n > 0).count(), Stream.of(grid).mapToInt(row -> row[2]).anyMatch(n -> n == 4));
        show(Stream.iterate(1, n -> n * 2).peek(System.out::print).skip(1).limit(3).map(String::valueOf).collect(Collectors.joining(", ", "{", "}")), Stream.of(1, 2).peek(System.out::print).count(), IntStream.iterate(0, n -> n < 9, n -> n + 3).dropWhile(n -> n < 2).takeWhile(n -> n < 99).mapToDouble(n -> n / 2.0).sum());
        Map<Integer, List<String>> byScore = pieces.stream().collect(Collectors.groupingBy(Piece::score, TreeMap::new, Collectors.mapping(Piece::name, toList())));
        Map<String, Integer> scores = pieces.stream().collect(Collectors.toMap(Piece::name, p -> p.score() * 10));
        show(byScore, scores, pieces.stream().collect(Collectors.partitioningBy(p -> p.weight() > 1, Collectors.counting())), pieces.stream().collect(Collectors.groupingBy(p -> p.name().length(), Collectors.summingInt(Piece::score))), pieces.stream().map(Piece::score).collect(Collectors.toSet()), pieces.stream().collect(Collectors.averagingInt(Piece::score)));
        show(scores.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey())).map(Map.Entry::getKey).toList(), scores.values().stream().mapToInt(Integer::intValue).sum(), scores.values().stream().reduce(0, Integer::sum), scores.keySet().stream().max(String::compareTo).orElse("none"));
        Deque<String> names = pieces.stream().map(Piece::name).flatMap(n -> Stream.of(n, n.toUpperCase())).sorted().collect(Collectors.toCollection(ArrayDeque::new));
        List<List<Integer>> nested = Stream.generate(ArrayList<Integer>::new).limit(2).collect(Collectors.toList());
        Optional<String> found = names.stream().filter(n -> n.length() > 1).findFirst();
        show(names, nested, found, found.map(String::length).orElseGet(() -> -1), found.filter(String::isEmpty).isPresent(), "hello".chars().mapToObj(c -> (char) c).collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting())), Stream.concat(Stream.of(1), Stream.of(2.5)).toList());
        try {
            found.filter(n -> false).orElseThrow(() -> new java.io.IOException("none"));
        } catch (java.io.IOException e) {
            show(e);
        }
        long least = Collections.min(List.of(4, 2));
        List<? extends Number> some = args.length > 0 ? new ArrayList<Integer>() : List.of(1.5);
        show(least, some.get(0).intValue(), Math.max(1, Collections.max(scores.values())), Optional.ofNullable(null).orElse(7));
    }
}
