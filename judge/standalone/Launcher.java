package gajichigi;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;

/** Judge.java compiles this beside a program, and starts the program through it. It keeps to Java 8. */
public class Launcher {
    static final String CASE = "gajichigi.in";

    // Judge.java puts these around a reader's argument, if the program does not read standard input.
    // The compiler picks the overload, so only a file is replaced.
    public static File file(File given) { return new File(CASE); }
    public static Path file(Path given) { return Paths.get(CASE); }
    public static <T> T file(T given) { return given; }
    public static String name(String given) { return CASE; }
    public static File name(File given) { return new File(CASE); }
    public static <T> T name(T given) { return given; }

    static boolean hasReadStdin() {
        try {
            return new FileInputStream(FileDescriptor.in).available() < new File(CASE).length();
        } catch (IOException closedByProgram) {
            return true;
        }
    }

    public static void main(String[] words) throws Throwable {
        PrintStream error = System.err;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (hasReadStdin()) error.println("\n@gajichigi stdin");
            }
        });
        // The class, the method, and whether that takes arguments. A command line could not hold a Korean name everywhere.
        DataInputStream entry = new DataInputStream(Launcher.class.getResourceAsStream("entry"));
        try {
            Class<?> type = Class.forName(entry.readUTF());
            String name = entry.readUTF();
            boolean takesWords = entry.readBoolean();
            Method method = takesWords ? type.getDeclaredMethod(name, String[].class) : type.getDeclaredMethod(name);
            method.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.invoke(instance, takesWords ? new Object[] {words} : new Object[0]);
        } catch (InvocationTargetException thrown) {
            System.setErr(error);
            throw thrown.getCause();
        }
    }
}
