import java.util.*;

/** Seeded operations on each collection whose order is subtle, with comparators that tie or contradict themselves. */
public class Main {
    public static void main(String[] args) {
        Random random = new Random(7);
        for (int round = 0; round < 40; round++) {
            int range = 5 + random.nextInt(300), stride = 1 + random.nextInt(3) * 2;
            Map<Integer, Integer> map = round % 3 == 0 ? new HashMap<>(random.nextInt(20)) : new HashMap<>();
            TreeSet<Integer> tree = new TreeSet<>((a, b) -> a % 7 > b % 7 ? 1 : a.equals(b) ? 0 : -1);
            PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> a % 5 - b % 5);
            LinkedList<Integer> list = new LinkedList<>();
            long trail = 0;
            for (int step = 0; step < 150; step++) {
                Integer key = (random.nextInt(range) - 20) * stride;
                switch (random.nextInt(8)) {
                    case 0, 1 -> { map.put(key, step); tree.add(key); heap.add(key); list.add(random.nextInt(list.size() + 1), key); }
                    case 2 -> { map.merge(key, 1, Integer::sum); tree.add(key); heap.add(key); list.addFirst(key); }
                    case 3 -> { map.computeIfAbsent(key, k -> k); tree.add(key); heap.add(key); }
                    case 4 -> { map.remove(key); tree.remove(key); heap.remove(key); list.remove(key); }
                    case 5 -> { map.compute(key, (k, v) -> v == null ? k : null); tree.pollFirst(); heap.poll(); if (!list.isEmpty()) list.remove(random.nextInt(list.size())); }
                    case 6 -> { if (step % 9 == 0) { map.keySet().removeIf(k -> k % 4 == 0); tree.removeIf(k -> k % 3 == 0); heap.removeIf(k -> k % 4 == 1); } }
                    default -> { if (step % 20 == 0) map = new HashMap<>(map); else map.putAll(new TreeMap<>(Map.of(key, 0, key + 1, 1))); }
                }
                trail = trail * 31 + (map + "" + tree + tree.ceiling(key) + tree.contains(key) + heap + list + new HashSet<>(list)).hashCode();
            }
            List<Integer> few = new ArrayList<>(list.subList(0, Math.min(31, list.size())));
            few.sort((a, b) -> a % 4 < b % 4 ? -1 : 1);
            List<Integer> many = new ArrayList<>(map.keySet());
            many.sort(Comparator.comparing(n -> n % 6));
            System.out.println(trail + " " + few.hashCode() + " " + many.hashCode());
        }
    }
}
