import java.util.*;

public class Main {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void fails(Runnable action) {
        try {
            action.run();
            System.out.print("fine ");
        } catch (RuntimeException e) {
            System.out.print(e.getClass().getSimpleName() + " ");
        }
    }

    static void lists(List<Integer> list) {
        Collections.addAll(list, 3, 1, 2, 0, 2, 8, 5);
        list.add(1, 9);
        show(list.remove(1), list.remove(Integer.valueOf(3)), list.remove((Integer) 7), list.set(0, 4), list.indexOf(2), list.lastIndexOf(2), list.contains(0), list.hashCode(), list.equals(List.of(4, 2, 0, 2, 8, 5)), list.toString());
        list.subList(1, 3).clear();
        list.addAll(1, List.of(6, 7));
        list.removeIf(n -> n == 8);
        list.replaceAll(n -> n + 1);
        for (ListIterator<Integer> it = list.listIterator(); it.hasNext(); ) {
            int n = it.next();
            if (n == 7) it.remove();
            else if (n == 8) it.add(0);
            else it.set(-n);
        }
        Collections.swap(list, 0, 1);
        Collections.rotate(list, 2);
        show(list.toString(), Collections.frequency(list, 0), Collections.min(list), list.toArray(new Integer[7]), list.toArray(Integer[]::new));
        Collections.shuffle(list, new Random(1));
        Collections.reverse(list);
        show(list.toString());
        list.sort(null);
        show(Collections.binarySearch(list, 0), Collections.binarySearch(list, 1), list.retainAll(Set.of(0, 8, -3)), list.removeAll(List.of(9)), list);
        fails(() -> list.get(3));
        fails(() -> list.add(-1, 0));
        fails(() -> { for (int n : list) if (n == -3) list.remove(0); });
        fails(() -> { for (int n : list) list.remove(0); });
        fails(() -> list.forEach(n -> { if (list.size() < 5) list.add(n); }));
        fails(() -> list.iterator().remove());
    }

    static void deques(Deque<String> deque) {
        for (int i = 0; i < 20; i++) {
            if (i % 3 == 0) deque.push("p" + i);
            else deque.offer("o" + i);
            if (i % 4 == 0) deque.pollLast();
        }
        show(deque.peek(), deque.peekLast(), deque.pop(), deque.removeLast(), deque.remove("o5"), deque.removeLastOccurrence("o7"), deque.size(), deque.toString());
        deque.descendingIterator().forEachRemaining(System.out::print);
        deque.clear();
        show(deque.poll(), deque.peekFirst(), deque.peekLast(), deque.isEmpty());
        fails(deque::pop);
        fails(deque::element);
        fails(() -> deque.add(null));
    }

    static void maps(Map<String, Integer> map) {
        for (String word : "the quick brown fox jumps over the lazy dog and the cat ran off to a far away barn".split(" ")) map.merge(word, 1, Integer::sum);
        show(map.put("fox", 5), map.putIfAbsent("fox", 6), map.putIfAbsent("owl", 6), map.get("none"), map.getOrDefault("none", 0), map.remove("dog"), map.remove("cat", 2), map.replace("a", 4), map.containsKey("to"), map.containsValue(3));
        map.computeIfAbsent("hen", String::length);
        map.computeIfPresent("the", (k, v) -> null);
        map.compute("ran", (k, v) -> v + 10);
        map.keySet().removeIf(k -> k.startsWith("b"));
        map.values().remove(4);
        for (Map.Entry<String, Integer> entry : map.entrySet()) entry.setValue(entry.getValue() * 2);
        show(map, map.hashCode(), map.equals(new TreeMap<>(map)), new HashMap<>(map).keySet(), new HashSet<>(map.values()));
        fails(() -> { for (String key : map.keySet()) map.remove(key); });
        fails(() -> map.put(null, 1));
    }

    static class Plain {}

    public static void main(String[] args) {
        lists(new ArrayList<>());
        lists(new LinkedList<>());
        lists(new Vector<>());
        deques(new ArrayDeque<>());
        deques(new LinkedList<>());
        maps(new HashMap<>());
        maps(new HashMap<>(2));
        maps(new LinkedHashMap<>());
        maps(new TreeMap<>(Comparator.reverseOrder()));

        Stack<Character> stack = new Stack<>();
        show(stack.empty(), stack.push('a'), stack.push('b'), stack.search('a'), stack.peek(), stack.toString(), stack.pop(), stack.firstElement(), stack.pop());
        fails(stack::pop);
        fails(() -> List.of(1).add(2));
        fails(() -> List.of(1, 2, 3).get(3));
        fails(() -> List.of(1).contains(null));
        fails(() -> Arrays.asList(1).remove(0));
        fails(() -> Arrays.asList(1).set(0, 2));
        fails(() -> Set.of(1, 1));
        fails(() -> Map.of(1, 2).put(1, 3));
        fails(() -> Collections.unmodifiableList(new ArrayList<>()).clear());
        fails(() -> Collections.emptySet().add(1));
        fails(() -> new PriorityQueue<>().add(new Plain()));
        fails(() -> new TreeSet<>().add(new Plain()));
        fails(() -> Collections.max(new ArrayList<Integer>()));
        fails(() -> { int n = new HashMap<Integer, Integer>().get(1); });

        TreeSet<Integer> set = new TreeSet<>(List.of(5, 1, 9, 3, 7));
        show(set.first(), set.last(), set.floor(4), set.ceiling(5), set.lower(1), set.higher(5), set.headSet(5), set.tailSet(5, false), set.subSet(2, 8), set.descendingSet(), set.descendingSet().headSet(5), set.subSet(2, true, 7, true).higher(0), set.descendingIterator().next());
        show(set.pollFirst(), set.pollLast(), set, new PriorityQueue<>(List.of(5, 4, 3, 2, 1)));
        TreeMap<Integer, String> tree = new TreeMap<>(Map.of(1, "a", 4, "b", 6, "c"));
        show(tree.firstKey(), tree.lastEntry(), tree.floorEntry(5), tree.ceilingKey(7), tree.headMap(4, true).toString(), tree.descendingMap().toString(), tree.descendingKeySet().first(), tree.pollFirstEntry(), tree);
        Set<Object> identities = new HashSet<>();
        int[] key = {1};
        show(identities.add(key), identities.add(key), identities.add(new int[] {1}), identities.add(new Plain()), identities.contains(key), new HashSet<>(identities).size(), Collections.nCopies(2, "x"), new LinkedHashSet<>(List.of(3, 1, 3, 2)), new HashSet<>(List.of(List.of(1, 2), List.of(2, 1), 1.5, 'c', 1L << 40, true)));

        int[] numbers = {5, 3, 9, 1, 7};
        int[] longer = Arrays.copyOf(numbers, 7);
        Arrays.sort(numbers, 1, 4);
        Arrays.fill(longer, 0, 2, -1);
        System.arraycopy(longer, 0, longer, 1, 4);
        double[] reals = {0.0, Double.NaN, -0.0, -1};
        Arrays.sort(reals);
        long[] squares = new long[4];
        Arrays.setAll(squares, i -> (long) i * i);
        show(numbers, longer, reals, squares, Arrays.copyOfRange(numbers, 3, 6), Arrays.binarySearch(squares, 5), Arrays.equals(numbers, numbers.clone()), Arrays.hashCode(numbers), Arrays.compare(numbers, longer), Arrays.deepEquals(new int[2][2], new int[2][2]), Arrays.deepHashCode(new char[][] {{'a'}}), Arrays.toString(new char[] {'a'}), Arrays.copyOf(new String[] {"s"}, 2), Objects.hash(1, "a", null), Objects.requireNonNullElse(null, 1));
        fails(() -> Arrays.fill(numbers, 2, 9, 0));
        fails(() -> System.arraycopy(numbers, 3, longer, 0, 3));
    }
}
