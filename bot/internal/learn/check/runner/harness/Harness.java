import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Calls solution(...) from the file in args[0] for each line of input. runner.go describes the lines. */
public class Harness {
    static final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    static final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    public static void main(String[] args) throws Exception {
        String name = new File(args[0]).getName();
        if (!compile(name, new String(Files.readAllBytes(Paths.get(args[1])), StandardCharsets.UTF_8))) {
            System.exit(1);
        }
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        boolean keepsState = hasStaticState(newLoader());
        Method solution = find(newLoader());
        reply(">");
        for (String line; (line = cases.readLine()) != null; ) {
            if (solution == null) {
                reply("?");
                continue;
            }
            reply(call(keepsState ? find(newLoader()) : solution, line, name));
        }
        System.exit(0);
    }

    static void reply(String text) {
        replies.print("\n@starshot" + text.replace('\n', ' ') + "\n");
    }

    /** Compiles in memory, so that the file may have any name, package and public class. */
    static boolean compile(String name, String text) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return text; }
            public boolean isNameCompatible(String className, Kind kind) { return !className.endsWith("-info"); }
            public String getName() { return name; }
        };
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(Location where, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    public OutputStream openOutputStream() { return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream()); }
                };
            }
        };
        Writer errors = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        return compiler.getTask(errors, memory, null, List.of("-g", "-nowarn", "-proc:none", "-XDstringConcat=inline"), null, List.of(source)).call();
    }

    /** Each loader has its own copy of the static fields. */
    static ClassLoader newLoader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] code = classes.get(name).toByteArray();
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

    static Method find(ClassLoader loader) throws ClassNotFoundException {
        Method found = null;
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                List<Class<?>> types = List.of(method.getParameterTypes());
                boolean fits = types.equals(List.of(String.class)) || types.equals(List.of(int.class, int[].class));
                if (method.getName().equals("solution") && fits && (found == null || name.equals("Solution"))) found = method;
            }
        }
        return found;
    }

    static String call(Method solution, String line, String name) {
        Object[] arguments = {line.replaceAll("[\\[\\]\"]", "")};
        if (!line.contains("\"")) {
            int[] numbers = Arrays.stream(((String) arguments[0]).split(", *")).mapToInt(Integer::parseInt).toArray();
            arguments = new Object[] {numbers[0], Arrays.copyOfRange(numbers, 1, numbers.length)};
        }
        if (arguments.length != solution.getParameterCount()) return "?";
        try {
            Object owner = null;
            if (!Modifier.isStatic(solution.getModifiers())) {
                Constructor<?> constructor = solution.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            solution.setAccessible(true);
            Object value = solution.invoke(owner, arguments);
            String wrapped = Arrays.deepToString(new Object[] {value instanceof String ? "\"" + value + "\"" : value});
            return "=" + wrapped.substring(1, wrapped.length() - 1);
        } catch (Throwable thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (classes.containsKey(frame.getClassName())) return "!" + cause + " (" + name + ":" + frame.getLineNumber() + ")";
            }
            return "!" + cause;
        }
    }
}
