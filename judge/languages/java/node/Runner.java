package gajichigi;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/**
 * Runs a learner's program, on Java 8 or later.
 *
 * <p>With the arguments CLASS METHOD it runs it once. With CLASSES INPUT OUTPUT ERROR after them it stays warm: for each
 * line that it is sent, it runs the program on those files and answers "EXIT_CODE TOTAL_CPU_MS REUSABLE".
 */
public final class Runner {
    /** Starts a line on standard error that judge/common/telemetry.ts reads. */
    private static final String REPORT = "\n@gajichigi ";
    private static final String INITIALISER = "gajichigi$initialise";

    /** In a program that was built with many edits, the index of the one to switch on. */
    public static int edit = -1;

    /** Calls by function and depth. The number of functions is MAX_FUNCTIONS in judge/common/calls.ts. */
    private static final long[][] calls = new long[64][512];
    private static final int[] depths = new int[calls.length];

    private static boolean isWarm;
    private static volatile Integer exitCode;
    private static volatile boolean failed;
    private static PrintStream output, error;

    public static void enter(int function) {
        calls[function][Math.min(depths[function]++, calls[function].length - 1)]++;
    }

    public static void leave(int function) {
        depths[function]--;
    }

    /** Stands in for System.exit. Closing the streams first means that no catch or finally can print after it. */
    public static void exit(int code) {
        if (!isWarm) System.exit(code);
        if (exitCode == null) exitCode = code;
        output.close();
        error.close();
        throw new Error("exit");
    }

    public static void main(String[] words) throws Throwable {
        if (words.length > 2) {
            serve(words);
            return;
        }
        edit = Integer.parseInt(System.getenv("GAJICHIGI_EDIT"));
        // The program may replace either stream, even with the other.
        output = System.out;
        error = System.err;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                reportUsage();
            }
        });
        try {
            call(Class.forName(words[0]), words[1]);
        } catch (Throwable thrown) {
            System.setErr(error);
            throw thrown;
        }
    }

    private static void call(Class<?> type, String name) throws Throwable {
        Method method;
        try {
            method = type.getDeclaredMethod(name, String[].class);
        } catch (NoSuchMethodException absent) {
            method = type.getDeclaredMethod(name);
        }
        method.setAccessible(true);
        Object instance = null;
        try {
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.invoke(instance, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static long cpuMs() {
        Object system = ManagementFactory.getOperatingSystemMXBean();
        return ((com.sun.management.OperatingSystemMXBean) system).getProcessCpuTime() / 1000000;
    }

    private static void reportUsage() {
        StringBuilder text = new StringBuilder();
        for (long[] counts : calls) {
            if (counts[0] == 0) continue;
            text.append(REPORT).append("calls");
            for (long count : counts) if (count > 0) text.append(' ').append(count);
            text.append('\n');
        }
        long kilobytes = (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1024;
        text.append(REPORT).append("cpu ").append(cpuMs()).append('\n');
        error.print(text.append(REPORT).append("memory ").append(kilobytes).append('\n'));
    }

    private static void serve(String[] words) throws Exception {
        isWarm = true;
        // A program may end the process by some way other than exit(), and what it printed must not be lost.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (output != null) output.flush();
            if (error != null) error.flush();
        }));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        Classes classes = new Classes(Paths.get(words[2]), words[0]);
        ThreadGroup threads = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                error.print("Exception in thread \"" + thread.getName() + "\" ");
                thrown.printStackTrace(error);
            }
        };
        long totalCpuMs = cpuMs();
        for (String request; (request = requests.readLine()) != null; ) {
            edit = Integer.parseInt(request);
            exitCode = null;
            failed = false;
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get(words[3]))));
            System.setOut(output = new PrintStream(new BufferedOutputStream(new FileOutputStream(words[4]))));
            System.setErr(error = new PrintStream(new BufferedOutputStream(new FileOutputStream(words[5]))));
            new Thread(threads, () -> {
                try {
                    call(classes.asNew(), words[1]);
                } catch (Throwable thrown) {
                    failed = true;
                    threads.uncaughtException(Thread.currentThread(), thrown);
                }
            }, "main").start();
            boolean ended = awaitAll(threads);
            output.close();
            error.close();
            long before = totalCpuMs;
            totalCpuMs = cpuMs();
            Files.write(Paths.get(words[5]), (REPORT + "cpu " + (totalCpuMs - before) + "\n").getBytes(), StandardOpenOption.APPEND);
            replies.println((exitCode != null ? exitCode & 255 : failed ? 1 : 0) + " " + totalCpuMs + (ended ? " 1" : " 0"));
            replies.flush();
        }
    }

    /** Waits for all of the program's threads. Gives false if one goes on after the program has called exit. */
    private static boolean awaitAll(ThreadGroup threads) throws InterruptedException {
        for (Thread[] one = new Thread[1]; threads.enumerate(one) > 0; ) {
            boolean hasExited = exitCode != null;
            one[0].join(100);
            if (hasExited && one[0].isAlive()) return false;
        }
        return true;
    }

    /**
     * Resets the program's static fields between runs. Loading its classes again always does that, but throws away the
     * machine code that the JIT compiler made. There is a quicker way when no class but the main one has a static
     * initialiser: turn that initialiser into an ordinary method, clear every static field, and call the method again.
     */
    private static final class Classes {
        private final Map<String, byte[]> files = new HashMap<>();
        private final List<Field> statics = new ArrayList<>();
        private final String main;
        private Class<?> kept;
        private boolean hasInitialiser;

        Classes(Path folder, String main) throws Exception {
            this.main = main;
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : (Iterable<Path>) paths::iterator) {
                    String name = folder.relativize(path).toString().replace(File.separatorChar, '.');
                    if (!name.endsWith(".class") || name.startsWith("gajichigi.")) continue;
                    files.put(name.substring(0, name.length() - ".class".length()), Files.readAllBytes(path));
                }
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (!new String(file.getValue(), StandardCharsets.ISO_8859_1).contains("<clinit>")) continue;
                if (!file.getKey().equals(main)) return;
                hasInitialiser = true;
            }
            Class<?> original = Class.forName(main, false, newLoader());
            if (original.isInterface() || original.isEnum()) return;
            files.put(main, withPlainInitialiser(files.get(main)));
            ClassLoader loader = newLoader();
            for (String name : files.keySet()) {
                for (Field field : loader.loadClass(name).getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) continue;
                    field.setAccessible(true);
                    statics.add(field);
                }
            }
            kept = loader.loadClass(main);
        }

        Class<?> asNew() throws Throwable {
            if (kept == null) return Class.forName(main, true, newLoader());
            // The element of a new array is the default value of its type: 0, false or null.
            for (Field field : statics) field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            if (hasInitialiser) call(kept, INITIALISER);
            return kept;
        }

        private ClassLoader newLoader() {
            return new ClassLoader(Runner.class.getClassLoader()) {
                @Override
                protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                    byte[] bytes = files.get(name);
                    if (bytes == null) return super.loadClass(name, resolve);
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
                }
            };
        }

        /** The size of each kind of entry in a class file's constant pool, by its tag. */
        private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        /** Renames the static initialiser, and takes `final` off the static fields that it sets. */
        private static byte[] withPlainInitialiser(byte[] original) throws IOException {
            ByteBuffer file = ByteBuffer.wrap(original.clone());
            // The layout is in chapter 4 of the JVM specification. First comes the constant pool, where tag 1 is text.
            int at = 10, nameAt = -1, constantValue = -1;
            for (int index = 1; index < file.getChar(8); index++) {
                int tag = file.get(at++);
                if (tag == 1) {
                    String text = new String(original, at + 2, file.getChar(at), StandardCharsets.ISO_8859_1);
                    if (text.equals("<clinit>")) nameAt = at;
                    if (text.equals("ConstantValue")) constantValue = index;
                    at += 2 + file.getChar(at);
                }
                at += CONSTANT_BYTES[tag];
                if (CONSTANT_BYTES[tag] == 8) index++;
            }
            if (nameAt < 0) return original;
            // The fields follow the class's flags, its name, its parent and its interfaces.
            at += 8 + 2 * file.getChar(at + 6);
            int fields = file.getChar(at);
            for (at += 2; fields > 0; fields--) {
                int flagsAt = at, flags = file.getChar(at), attributes = file.getChar(at + 6);
                boolean isConstant = false;
                for (at += 8; attributes > 0; attributes--, at += 6 + file.getInt(at + 2)) {
                    isConstant |= file.getChar(at) == constantValue;
                }
                if (Modifier.isStatic(flags) && !isConstant) file.putChar(flagsAt, (char) (flags & ~Modifier.FINAL));
            }
            ByteArrayOutputStream changed = new ByteArrayOutputStream();
            int after = nameAt + 2 + "<clinit>".length();
            changed.write(file.array(), 0, nameAt);
            new DataOutputStream(changed).writeUTF(INITIALISER);
            changed.write(file.array(), after, original.length - after);
            return changed.toByteArray();
        }
    }
}
