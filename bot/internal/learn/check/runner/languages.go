package runner

import (
	"cmp"
	"context"
	"embed"
	"runtime"
	"slices"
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

// prepare adds the language's harness to the workspace, and sets the job that starts it.
func (f *file) prepare(ctx context.Context) error {
	program, err := Toolchain(f.place, f.notes.Language)
	if err != nil {
		return err
	}
	switch f.notes.Language {
	case Python:
		return f.interpret("harness.py", program, "-B")
	case JavaScript:
		return f.interpret("harness.cjs", program, "--max-old-space-size="+heapMegabytes)
	case Java:
		return f.prepareJava(ctx, program)
	default:
		return f.prepareCpp(ctx, program)
	}
}

// Toolchain returns the program that runs or compiles a language in a place, or a NoToolchain Error.
func Toolchain(place Place, language Language) (string, error) {
	names := map[Language][]string{
		Python: {"python3", "python"}, JavaScript: {"node", "nodejs"}, Java: {"java"}, Cpp: {"g++", "clang++", "c++"},
	}[language]
	if language == Python && runtime.GOOS == "windows" {
		names = []string{"py", "python"} // python3 is usually a link to the store
	}
	if _, err := place.Find("javac"); language == Java && err != nil { // java alone may lack the compiler
		return "", &Error{NoToolchain, "javac"}
	}
	for _, name := range names {
		if path, err := place.Find(name); err == nil {
			return path, nil
		}
	}
	return "", &Error{NoToolchain, cmp.Or(names...)}
}

// Extension is the usual one of the language's files, with its dot.
func (l Language) Extension() string {
	return map[Language]string{Python: ".py", JavaScript: ".js", Java: ".java", Cpp: ".cpp"}[l]
}

func (f *file) write(harness string) (path string, err error) {
	text, err := harnesses.ReadFile("harness/" + harness)
	if err != nil {
		return "", err
	}
	return f.workspace.Put(strings.TrimSuffix(harness, ".txt"), text)
}

func (f *file) interpret(harness, program string, flags ...string) error {
	script, err := f.write(harness)
	f.job.Arguments = slices.Concat([]string{program}, flags, []string{script, f.path, f.decoded})
	f.readsJSON = true
	return err
}

func (f *file) compile(ctx context.Context, job Job) (warnings string, err error) {
	p, err := f.launchJob(job)
	if err != nil {
		return "", err
	}
	defer p.stop()
	if next, err := p.awaitOne(ctx, loadTimeout); err != nil {
		return "", err
	} else if next.isOver {
		return "", &Error{Obstacle: CompilerExhausted}
	}
	p.finish()
	if p.status != nil {
		return "", &Error{NotCompiled, p.errors.String()}
	}
	return p.errors.String(), nil
}
