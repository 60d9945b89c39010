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

// preparer writes a language's harness into the folder, and sets the arguments that start it.
type preparer func(ctx context.Context, f *file) error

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
	return func(_ context.Context, f *file) error {
		program, err := toolchain(programs...)
		if err != nil {
			return err
		}
		script, err := f.write(harness)
		f.arguments, f.readsJSON = slices.Concat([]string{program}, flags, []string{script, f.path, f.decoded()}), true
		return err
	}
}

func java(ctx context.Context, f *file) error {
	if _, err := toolchain("javac"); err != nil { // java alone may be a runtime without the compiler
		return err
	}
	err := interpreted("Harness.java", []string{"java"}, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss16m")(ctx, f)
	f.arguments = append(f.arguments, strconv.Itoa(len(f.signature.Params)))
	f.readsJSON, f.environment = false, []string{"LC_ALL=C.UTF-8"} // else Java cannot name a Korean folder
	return err
}
