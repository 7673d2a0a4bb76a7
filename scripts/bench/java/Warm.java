import java.io.*;
import java.lang.management.*;

/** Runs Main again and again on one input, and prints the quickest run's processor time in milliseconds. */
class Warm {
    public static void main(String[] words) throws Exception {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        for (int run = 0; run < Integer.parseInt(words[1]); run++) {
            System.setIn(new ByteArrayInputStream(words[0].getBytes()));
            long began = clock.getCurrentThreadCpuTime();
            Main.main(new String[0]);
            best = Math.min(best, clock.getCurrentThreadCpuTime() - began);
        }
        System.out.println(best / 1e6);
    }
}
