import java.util.Random;

/** The text of many seeded doubles and floats, and their roundings. */
public class Main {
    public static void main(String[] args) {
        Random random = new Random(3);
        for (int round = 0; round < 20; round++) {
            StringBuilder doubles = new StringBuilder(), floats = new StringBuilder(), rounded = new StringBuilder();
            for (int count = 0; count < 100; count++) {
                double any = Double.longBitsToDouble(random.nextLong() >>> 12 | 950L + random.nextInt(125) << 52);
                double simple = random.nextInt(1000000) / (double) (1 + random.nextInt(1000));
                doubles.append(any).append(-simple).append(Double.parseDouble("" + any) == any);
                floats.append((float) simple).append((1 + random.nextInt(1 << 24)) / (float) (1 << random.nextInt(9))).append((float) (1e-9 + simple * 1e-7));
                rounded.append(String.format("%.2f %.0f %.9f %.3e", simple, simple, any, any)).append((long) (float) random.nextLong());
            }
            System.out.println(doubles.toString().hashCode() + " " + floats.toString().hashCode() + " " + rounded.toString().hashCode());
        }
    }
}
