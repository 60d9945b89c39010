import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import javax.tools.*;

/** Compiles the harness args[0], and the solution args[1] whose text is in args[2], into the archive args[3]. */
public class Builder {
    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        try (ZipOutputStream archive = new ZipOutputStream(new FileOutputStream(args[3]))) {
            // The solution's classes lie in a folder, where only the harness's own loaders look.
            compile(compiler, files, new File(args[1]).getName(), args[2], archive, "solution/");
            // A class that lies beside the solution must not stand in for one of Java's in the harness.
            files.setLocation(StandardLocation.CLASS_PATH, List.of());
            compile(compiler, files, "Harness.java", args[0], archive, "");
        }
    }

    /** Compiles from memory, so that the file may have any name, package and public class. It exits on an error. */
    static void compile(JavaCompiler compiler, JavaFileManager files, String name, String path, ZipOutputStream archive, String folder) throws IOException {
        String text = new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8);
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return text; }
            public boolean isNameCompatible(String className, Kind kind) { return !className.endsWith("-info"); }
            public String getName() { return name; }
        };
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            public JavaFileObject getJavaFileForOutput(Location where, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    public OutputStream openOutputStream() { return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream()); }
                };
            }
        };
        Writer errors = new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);
        if (!compiler.getTask(errors, memory, null, List.of("-g", "-nowarn", "-proc:none", "-XDstringConcat=inline"), null, List.of(source)).call()) {
            System.exit(1);
        }
        for (Map.Entry<String, ByteArrayOutputStream> compiled : classes.entrySet()) {
            archive.putNextEntry(new ZipEntry(folder + compiled.getKey() + ".class"));
            compiled.getValue().writeTo(archive);
        }
    }
}
