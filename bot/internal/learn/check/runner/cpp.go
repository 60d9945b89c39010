package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// trapped is the harness's reply when the solution has run into one of the compiler's traps.
const trapped = "!illegal instruction"

var unreturned = regexp.MustCompile(`(?m)^([^\n]*?:\d+):\d+: warning: .*-Wreturn-type`)

// declaration is a signature as the judge's C++ has it.
func declaration(s signature.Signature) string {
	var params []string
	for _, param := range s.Params {
		params = append(params, param.Type.Cpp()+" "+param.Name)
	}
	return strings.ReplaceAll(s.Result.Cpp()+" solution("+strings.Join(params, ", ")+")", "std::", "")
}

// writeUnit writes the solution, and after it the code that calls it.
func (f *file) writeUnit() (path string, err error) {
	source, err := os.ReadFile(f.decoded())
	if err != nil {
		return "", err
	}
	call, err := harnesses.ReadFile("harness/call.cpp.txt")
	if err != nil {
		return "", err
	}
	var reads, names []string
	for i, param := range f.signature.Params {
		reads = append(reads, fmt.Sprintf("%s argument%d; read(words, argument%[2]d);", param.Type.Cpp(), i))
		names = append(names, fmt.Sprint("argument", i))
	}
	calling := strings.NewReplacer("READ_ARGUMENTS", strings.Join(reads, " "), "ARGUMENTS", strings.Join(names, ", "))
	path = filepath.Join(f.folder, "call.cpp")
	unit := fmt.Sprintf("#line 1 %q\n%s\n#line 1 \"starshot\"\n%s",
		filepath.Base(f.path), source, calling.Replace(string(call)))
	return path, os.WriteFile(path, []byte(unit), 0o600)
}

func cpp(ctx context.Context, f *file) error {
	compiler, err := toolchain("g++", "clang++", "c++")
	if err != nil {
		return err
	}
	unit, unitErr := f.writeUnit()
	main, mainErr := f.write("main.cpp.txt")
	headers, headersErr := f.write("headers.h.txt")
	if err := cmp.Or(unitErr, mainErr, headersErr); err != nil {
		return err
	}
	object, program := filepath.Join(f.folder, "call.o"), filepath.Join(f.folder, "solution.exe")
	f.arguments, f.oneShot = []string{program}, !canFork
	// The file may have a main of its own. Without the trap, a missing return could do anything.
	build := []string{compiler, "-std=gnu++17", "-O2", "-Dmain=starshot_unused_main", "-iquote", ".",
		"-Wreturn-type", "-fsanitize=return", "-fsanitize-undefined-trap-on-error", "-c", unit, "-o", object}
	warnings, err := f.compile(ctx, build...)
	if err != nil {
		// One compiler's headers include others, so the judge may accept what lacks an #include.
		var again error
		if warnings, again = f.compile(ctx, append(build, "-include", headers)...); again != nil {
			return err
		}
		f.notes.LacksHeaders = true
	}
	var places []string
	for _, found := range unreturned.FindAllStringSubmatch(warnings, -1) {
		places = append(places, found[1])
	}
	f.unreturned = strings.Join(places, ", ")
	_, err = f.compile(ctx, compiler, "-std=gnu++17", "-w", main, object, "-o", program)
	return err
}

func (f *file) compile(ctx context.Context, arguments ...string) (warnings string, err error) {
	command := f.command(arguments...)
	command.Env = append(command.Env, "LC_MESSAGES=C", "LANGUAGE=C")
	p, err := start(command, replyPrefix)
	if err != nil {
		return "", err
	}
	defer p.stop()
	if _, _, err := await(ctx, p, compileTimeout); err != nil {
		return "", err
	}
	p.finish()
	if p.status != nil {
		return "", &Error{NotCompiled, p.errors.String()}
	}
	return p.errors.String(), nil
}
