package runner

import (
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// The C++ files end in .txt, since Go would take them for cgo's.
//
//go:embed harness
var harnesses embed.FS

// Language is one whose files can be run. Its name is also that of its choice in /check.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	Java       Language = "java"
	Cpp        Language = "cpp"
)

// Languages lists them.
func Languages() []Language { return []Language{Python, JavaScript, Java, Cpp} }

// LanguageOf takes a file's extension, in lower case and with its dot.
func LanguageOf(extension string) (Language, bool) {
	language, isKnown := map[string]Language{
		".py": Python, ".js": JavaScript, ".cjs": JavaScript, ".mjs": JavaScript,
		".java": Java, ".cpp": Cpp, ".cc": Cpp, ".cxx": Cpp,
	}[extension]
	return language, isKnown
}

// heapMegabytes makes a collector run before its garbage can bring a right solution to MostMemory.
const heapMegabytes = "1600"

// prepare writes the language's harness into the folder, and sets the arguments that start it.
func (f *file) prepare(ctx context.Context) error {
	switch f.notes.Language {
	case Python:
		pythons := []string{"python3", "python"}
		if runtime.GOOS == "windows" {
			pythons = []string{"py", "python"} // python3 is usually a link to the store
		}
		return f.interpret("harness.py", pythons, "-B")
	case JavaScript:
		return f.interpret("harness.cjs", []string{"node", "nodejs"}, "--max-old-space-size="+heapMegabytes)
	case Java:
		return f.prepareJava()
	default:
		return f.prepareCpp(ctx)
	}
}

func toolchain(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", &Error{NoToolchain, names[0]}
}

func (f *file) write(harness string) (path string, err error) {
	path = filepath.Join(f.folder, strings.TrimSuffix(harness, ".txt"))
	text, err := harnesses.ReadFile("harness/" + harness)
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	return path, err
}

func (f *file) interpret(harness string, programs []string, flags ...string) error {
	program, err := toolchain(programs...)
	if err != nil {
		return err
	}
	script, err := f.write(harness)
	f.arguments = slices.Concat([]string{program}, flags, []string{script, f.path, f.decoded()})
	f.readsJSON = true
	return err
}

func (f *file) prepareJava() error {
	if _, err := toolchain("javac"); err != nil { // java alone may be a runtime without the compiler
		return err
	}
	err := f.interpret("Harness.java", []string{"java"}, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss16m",
		"-Xmx"+heapMegabytes+"m", "-XX:MaxJavaStackTraceDepth=1000000")
	f.arguments = append(f.arguments, strconv.Itoa(len(f.signature.Params)))
	f.readsJSON = false
	f.environment = []string{"LC_ALL=C.UTF-8"} // else Java cannot name a Korean folder
	return err
}
