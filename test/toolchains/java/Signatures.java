import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/**
 * Each line of input is a class, and each line of output its supertypes and members, parted by semicolons. A member is
 * written as our library writes it, but with every type erased.
 */
public class Signatures {
    public static void main(String[] args) throws Exception {
        for (String name : new BufferedReader(new InputStreamReader(System.in)).lines().collect(Collectors.toList())) {
            Class<?> type = Class.forName(name);
            List<String> facts = new ArrayList<>();
            for (Class<?> ancestor : ancestorsOf(type)) facts.add("is " + ancestor.getName());
            if (Modifier.isFinal(type.getModifiers())) facts.add("final");
            if (Modifier.isAbstract(type.getModifiers())) facts.add("abstract");
            for (Field field : type.getFields()) facts.add(staticOf(field) + field.getType().getSimpleName() + " " + field.getName());
            for (Constructor<?> constructor : type.getDeclaredConstructors()) facts.add("void <init>" + restOf(constructor));
            List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
            methods.addAll(Arrays.asList(Object.class.getDeclaredMethods()));
            for (Method method : methods) {
                facts.add(staticOf(method) + method.getReturnType().getSimpleName() + " " + method.getName() + restOf(method));
            }
            System.out.println(String.join(";", facts));
        }
    }

    static Set<Class<?>> ancestorsOf(Class<?> type) {
        Set<Class<?>> all = new HashSet<>(List.of(type));
        all.add(Object.class);
        if (type.getSuperclass() != null) all.addAll(ancestorsOf(type.getSuperclass()));
        for (Class<?> parent : type.getInterfaces()) all.addAll(ancestorsOf(parent));
        return all;
    }

    static String staticOf(Member member) {
        return Modifier.isStatic(member.getModifiers()) ? "static " : "";
    }

    static String restOf(Executable method) {
        Stream<Class<?>> checked = Arrays.stream(method.getExceptionTypes()).filter(type -> !RuntimeException.class.isAssignableFrom(type));
        return "(" + namesOf(Arrays.stream(method.getParameterTypes())) + (method.isVarArgs() ? "..." : "") + ") " + namesOf(checked);
    }

    static String namesOf(Stream<Class<?>> types) {
        return types.map(Class::getSimpleName).collect(Collectors.joining(","));
    }
}
