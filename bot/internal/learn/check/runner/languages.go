package runner

import (
	"context"
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// The C++ files end in .txt, since Go would take them for cgo's.
//
//go:embed harness
var harnesses embed.FS

// preparer writes a language's harness into the folder, and sets the arguments that start it.
type preparer func(ctx context.Context, f *file, path string, example coach.Case) error

func languages() map[string]preparer {
	pythons := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		pythons = []string{"py", "python"} // python3 is usually a link to the store
	}
	python, node := interpreted("harness.py", pythons, "-B"), interpreted("harness.cjs", []string{"node", "nodejs"})
	return map[string]preparer{
		".py": python, ".js": node, ".cjs": node, ".mjs": node, ".java": java, ".cpp": cpp, ".cc": cpp, ".cxx": cpp,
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

func interpreted(harness string, programs []string, flags ...string) preparer {
	return func(_ context.Context, f *file, path string, _ coach.Case) error {
		program, err := toolchain(programs...)
		if err != nil {
			return err
		}
		script, err := f.write(harness)
		f.arguments = slices.Concat([]string{program}, flags, []string{script, path, f.decoded()})
		return err
	}
}

func java(ctx context.Context, f *file, path string, example coach.Case) error {
	if _, err := toolchain("javac"); err != nil { // java alone may be a runtime without the compiler
		return err
	}
	return interpreted("Harness.java", []string{"java"}, "-XX:-UsePerfData",
		"-XX:+UseSerialGC", "-Xss16m")(ctx, f, path, example)
}

func cpp(ctx context.Context, f *file, path string, example coach.Case) error {
	compiler, err := toolchain("g++", "clang++", "c++")
	if err != nil {
		return err
	}
	call, err := f.write("call.cpp.txt")
	if err != nil {
		return err
	}
	main, err := f.write("main.cpp.txt")
	if err != nil {
		return err
	}
	takes := "-DSTARSHOT_LIST"
	if len(example.Arguments()) == 1 {
		takes = "-DSTARSHOT_TEXT"
	}
	program := filepath.Join(f.folder, "solution.exe")
	f.arguments, f.oneShot = []string{program}, !canFork
	// The file may have a main of its own.
	if err := f.compile(ctx, compiler, "-std=gnu++17", "-O2", "-w", "-Dmain=starshot_unused_main",
		takes, "-include", path, "-c", call, "-o", "call.o"); err != nil {
		return err
	}
	return f.compile(ctx, compiler, "-std=gnu++17", "-w", main, "call.o", "-o", program)
}

func (f *file) compile(ctx context.Context, arguments ...string) error {
	p, err := start(f.command(arguments...), replyPrefix)
	if err != nil {
		return err
	}
	defer p.stop()
	if _, _, err := await(ctx, p, compileTimeout); err != nil {
		return err
	}
	p.finish()
	if p.status != nil {
		return &Error{NotCompiled, p.errors.String()}
	}
	return nil
}
