import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Prints what this JDK has, a line for each: "class PACKAGE NAME" for every class of Java SE, and
 * "member CLASS SIGNATURE" for every member of the classes that are named as arguments, apart from those that it
 * inherits from another of them. In a signature, a class that is not among them is written "_".
 */
public class Names {
    static final Set<Class<?>> covered = new LinkedHashSet<>();

    public static void main(String[] names) throws Exception {
        for (String name : names) covered.add(Class.forName(name));
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        try (Stream<Path> files = Files.walk(modules)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = file.toString().replaceAll("^/modules/[^/]+/|\\.class$", "").replace('/', '.');
                if (!file.toString().matches("/modules/java\\.[^/]+/(javax?|org)/.*\\.class")) continue;
                Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
                if (!Modifier.isPublic(type.getModifiers()) || !type.getModule().isExported(type.getPackageName())) continue;
                System.out.println("class " + type.getPackageName() + " " + name.substring(name.lastIndexOf('.') + 1));
            }
        }
        for (Class<?> type : covered) {
            Set<String> members = membersOf(type);
            for (Class<?> other : covered) {
                if (other == type || !other.isAssignableFrom(type)) continue;
                Set<String> inherited = membersOf(other);
                if (other.isInterface()) inherited.removeIf(member -> member.startsWith("static "));
                members.removeAll(inherited);
            }
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (isVisible(constructor)) members.add(type.getSimpleName() + parametersOf(constructor));
            }
            for (String member : members) System.out.println("member " + type.getName() + " " + member);
        }
    }

    static boolean isVisible(Member member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    static Set<String> membersOf(Class<?> type) {
        List<Member> members = new ArrayList<>(Arrays.asList(type.getMethods()));
        members.addAll(Arrays.asList(type.getFields()));
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            members.addAll(Arrays.asList(owner.getDeclaredMethods()));
            members.addAll(Arrays.asList(owner.getDeclaredFields()));
        }
        return members.stream()
            .filter(Names::isVisible)
            .map(member -> (Modifier.isStatic(member.getModifiers()) ? "static " : "") + member.getName()
                + (member instanceof Method ? parametersOf((Method) member) : ""))
            .collect(Collectors.toCollection(TreeSet::new));
    }

    static String parametersOf(Executable method) {
        String list = Arrays.stream(method.getParameterTypes()).map(Names::nameOf).collect(Collectors.joining(","));
        return "(" + (method.isVarArgs() ? list.replaceAll("\\[]$", "...") : list) + ")";
    }

    static String nameOf(Class<?> type) {
        if (type.isArray()) return nameOf(type.getComponentType()) + "[]";
        return type.isPrimitive() || covered.contains(type) ? type.getSimpleName() : "_";
    }
}
