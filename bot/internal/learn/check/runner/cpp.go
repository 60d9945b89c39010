package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

// writeUnits writes the solution alone, and again with the code that calls it.
func (f *file) writeUnits() (alone, called string, err error) {
	source, readErr := os.ReadFile(f.decoded())
	call, err := harnesses.ReadFile("harness/call.cpp.txt")
	if err := cmp.Or(readErr, err); err != nil {
		return "", "", err
	}
	var reads, names []string
	for i, param := range f.signature.Params {
		reads = append(reads, fmt.Sprintf("%s argument%d; read(words, argument%[2]d);", param.Type.Cpp(), i))
		names = append(names, fmt.Sprint("argument", i))
	}
	calling := strings.NewReplacer("READ_ARGUMENTS", strings.Join(reads, " "), "ARGUMENTS", strings.Join(names, ", "))
	solution := fmt.Sprintf("#line 1 %q\n%s\n", filepath.Base(f.path), source)
	alone = filepath.Join(f.folder, "alone.cpp")
	called = filepath.Join(f.folder, "call.cpp")
	return alone, called, errors.Join(
		os.WriteFile(alone, []byte(solution), 0o600),
		os.WriteFile(called, []byte(solution+"#line 1 \"starshot\"\n"+calling.Replace(string(call))), 0o600))
}

// standard is the judge's.
const standard = "-std=gnu++20"

var undefined = regexp.MustCompile(`(?i)undefined (?:reference to|symbol)[^\n]*`)

func (f *file) prepareCpp(ctx context.Context) error {
	compiler, err := toolchain("g++", "clang++", "c++")
	if err != nil {
		return err
	}
	alone, called, unitsErr := f.writeUnits()
	main, mainErr := f.write("main.cpp.txt")
	headers, headersErr := f.write("headers.h.txt")
	if err := cmp.Or(unitsErr, mainErr, headersErr); err != nil {
		return err
	}
	object := filepath.Join(f.folder, "call.o")
	program := filepath.Join(f.folder, "solution.exe")
	f.arguments = []string{program}
	f.oneShot = !canFork
	// The file may have a main of its own. Without the trap, a missing return could do anything.
	common := []string{compiler, standard, "-Dmain=starshot_unused_main", "-iquote", "."}
	build := slices.Concat(common, []string{
		"-O2", "-Wreturn-type", "-fsanitize=return", "-fsanitize-undefined-trap-on-error", "-c", called, "-o", object,
	})
	warnings, err := f.compile(ctx, build...)
	if isNotCompiled(err) {
		// One compiler's headers include others, so the judge may accept what lacks an #include.
		warnings, err = f.compile(ctx, append(build, "-include", headers)...)
		f.notes.LacksHeaders = err == nil
	}
	if isNotCompiled(err) {
		// The file alone gives errors that are all its own. If it has none, the call is what failed.
		_, err = f.compile(ctx, append(common, "-include", headers, "-w", "-fsyntax-only", alone)...)
		return cmp.Or[error](err, &Error{NoSolution, declaration(f.signature)})
	} else if err != nil {
		return err
	}
	var places []string
	for _, found := range unreturned.FindAllStringSubmatch(warnings, -1) {
		places = append(places, found[1])
	}
	f.unreturned = strings.Join(places, ", ")
	_, err = f.compile(ctx, compiler, standard, "-w", main, object, "-o", program)
	if isNotCompiled(err) && undefined.MatchString(err.Error()) {
		return &Error{NotCompiled, undefined.FindString(err.Error())}
	}
	return err
}

func isNotCompiled(err error) bool {
	failure, isFailure := errors.AsType[*Error](err)
	return isFailure && failure.Obstacle == NotCompiled
}

func (f *file) compile(ctx context.Context, arguments ...string) (warnings string, err error) {
	command := f.command(arguments...)
	command.Env = append(command.Env, "LC_MESSAGES=C", "LANGUAGE=C")
	p, err := start(command, replyPrefix)
	if err != nil {
		return "", err
	}
	defer p.stop()
	if _, _, err := p.awaitOne(ctx, loadTimeout); err != nil {
		return "", err
	}
	p.finish()
	if p.status != nil {
		return "", &Error{NotCompiled, p.errors.String()}
	}
	return p.errors.String(), nil
}
