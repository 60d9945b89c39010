import java.io.*;
import java.lang.reflect.*;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;
import java.util.zip.*;

/** Calls solution(...) from the file args[0], which Builder has compiled into args[1] and which takes args[2] arguments, for each line of input. runner.go describes the lines. */
public class Harness {
    static final Map<String, byte[]> classes = new TreeMap<>();
    static final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    public static void main(String[] args) throws Exception {
        String name = new File(args[0]).getName();
        int count = Integer.parseInt(args[2]);
        readClasses(args[1]);
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        boolean keepsState = hasStaticState(newLoader());
        Method solution = find(newLoader(), count);
        try {
            if (solution != null) Class.forName(solution.getDeclaringClass().getName(), true, solution.getDeclaringClass().getClassLoader());
        } catch (Throwable thrown) {
            reply("#" + describe(thrown, name));
            System.exit(0);
        }
        reply(">Java " + System.getProperty("java.version"));
        for (String line; (line = cases.readLine()) != null; ) {
            if (solution == null) {
                reply("?");
                continue;
            }
            reply(call(keepsState ? find(newLoader(), count) : solution, line, name));
        }
        System.exit(0);
    }

    static void reply(String text) {
        replies.print("\n@starshot" + text.replace('\n', ' ') + "\n");
    }

    static void readClasses(String path) throws IOException {
        try (ZipInputStream archive = new ZipInputStream(new FileInputStream(path))) {
            for (ZipEntry entry; (entry = archive.getNextEntry()) != null; ) {
                Matcher own = Pattern.compile("solution/(.+)[.]class").matcher(entry.getName());
                if (own.matches()) classes.put(own.group(1), archive.readAllBytes());
            }
        }
    }

    /** Each loader has its own copy of the static fields. */
    static ClassLoader newLoader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] code = classes.get(name);
                return defineClass(name, code, 0, code.length);
            }
        };
    }

    static boolean hasStaticState(ClassLoader loader) throws ClassNotFoundException {
        for (String name : classes.keySet()) {
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                boolean constant = Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
                if (Modifier.isStatic(field.getModifiers()) && !constant) return true;
            }
        }
        return false;
    }

    /** Prefers the class named Solution, wherever it stands. */
    static Method find(ClassLoader loader, int count) throws ClassNotFoundException {
        Method found = null;
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                boolean fits = method.getName().equals("solution") && method.getParameterCount() == count;
                for (Class<?> type : method.getParameterTypes()) fits &= type.getSimpleName().matches("(int|long|boolean|Integer|String)(\\[\\])*");
                if (fits && (found == null || name.matches("(.*[.$])?Solution"))) found = method;
            }
        }
        return found;
    }

    /** An inner class needs one of the class around it. */
    static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    /** Throws IllegalArgumentException if the words are not of that type. */
    static Object read(String word, StringTokenizer words, Class<?> type) {
        if (type.isArray() != word.equals("[") || (type == String.class) != word.startsWith("x")) throw new IllegalArgumentException();
        if (type == boolean.class) return word.equals("true");
        if (type == long.class) return Long.parseLong(word);
        if (type == String.class) {
            byte[] bytes = new byte[word.length() / 2];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) Integer.parseInt(word, 1 + 2 * i, 3 + 2 * i, 16);
            return new String(bytes, StandardCharsets.UTF_8);
        }
        if (!type.isArray()) return Integer.parseInt(word);
        List<Object> entries = new ArrayList<>();
        while (!(word = words.nextToken()).equals("]")) entries.add(read(word, words, type.getComponentType()));
        Object array = Array.newInstance(type.getComponentType(), entries.size());
        for (int i = 0; i < entries.size(); i++) Array.set(array, i, entries.get(i));
        return array;
    }

    static String json(Object value) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object entry : (Iterable<?>) value) list.add(json(entry));
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) list.add(json(Array.get(value, i)));
        } else if (value instanceof CharSequence) {
            StringBuilder text = new StringBuilder("\"");
            for (char c : value.toString().toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') text.append(String.format("\\u%04x", (int) c));
                else text.append(c);
            }
            return text + "\"";
        } else {
            return String.valueOf(value);
        }
        return list.toString();
    }

    static String call(Method solution, String line, String name) {
        StringTokenizer words = new StringTokenizer(line);
        List<Object> arguments = new ArrayList<>();
        try {
            for (Class<?> type : solution.getParameterTypes()) arguments.add(read(words.nextToken(), words, type));
        } catch (IllegalArgumentException otherType) {
            return "?";
        }
        try {
            solution.setAccessible(true);
            Object owner = Modifier.isStatic(solution.getModifiers()) ? null : make(solution.getDeclaringClass());
            return "=" + json(solution.invoke(owner, arguments.toArray()));
        } catch (Throwable thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            if (cause instanceof StackOverflowError) return "*" + cause.getStackTrace().length;
            if (cause instanceof OutOfMemoryError) return "%";
            return "!" + describe(thrown, name);
        }
    }

    static String describe(Throwable thrown, String name) {
        Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
        for (StackTraceElement frame : cause.getStackTrace()) {
            if (classes.containsKey(frame.getClassName())) return cause + " (" + name + ":" + frame.getLineNumber() + ")";
        }
        return cause.toString();
    }
}
