package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	call, err := harnesses.ReadFile("harness/call.cpp.txt")
	if err != nil {
		return "", "", err
	}
	var reads, names []string
	for i, param := range f.signature.Params {
		reads = append(reads, fmt.Sprintf("%s argument%d; read(words, argument%[2]d);", param.Type.Cpp(), i))
		names = append(names, fmt.Sprint("argument", i))
	}
	calling := strings.NewReplacer("READ_ARGUMENTS", strings.Join(reads, " "), "ARGUMENTS", strings.Join(names, ", "))
	solution := fmt.Sprintf("#line 1 %q\n%s\n", filepath.Base(f.path), f.text)
	alone, err = f.workspace.Put("alone.cpp", []byte(solution))
	if err != nil {
		return "", "", err
	}
	called, err = f.workspace.Put("call.cpp", []byte(solution+"#line 1 \"starshot\"\n"+calling.Replace(string(call))))
	return alone, called, err
}

// standard is the judge's.
const standard = "-std=gnu++20"

var undefined = regexp.MustCompile(`(?i)undefined (?:reference to|symbol)[^\n]*`)

func (f *file) prepareCpp(ctx context.Context, compiler string) error {
	alone, called, unitsErr := f.writeUnits()
	main, mainErr := f.write("main.cpp.txt")
	headers, headersErr := f.write("headers.h.txt")
	object, objectErr := f.workspace.Put("call.o", nil)
	program, programErr := f.workspace.Put("solution.exe", nil)
	if err := cmp.Or(unitsErr, mainErr, headersErr, objectErr, programErr); err != nil {
		return err
	}
	f.job.Arguments = []string{program}
	f.oneShot = !canFork
	// The file may have a main of its own. Without the trap, a missing return could do anything.
	common := []string{compiler, standard, "-Dmain=starshot_unused_main", "-iquote", "."}
	build := slices.Concat(common, []string{
		"-O2", "-Wreturn-type", "-fsanitize=return", "-fsanitize-undefined-trap-on-error", "-c", called, "-o", object,
	})
	warnings, err := f.compileCpp(ctx, object, build...)
	if isNotCompiled(err) {
		// One compiler's headers include others, so the judge may accept what lacks an #include.
		warnings, err = f.compileCpp(ctx, object, append(build, "-include", headers)...)
		f.notes.LacksHeaders = err == nil
	}
	if isNotCompiled(err) {
		// The file alone gives errors that are all its own. If it has none, the call may be what failed.
		_, own := f.compileCpp(ctx, "", append(common, "-include", headers, "-w", "-fsyntax-only", alone)...)
		if own == nil && strings.Contains(err.Error(), "starshot:") {
			return &Error{NoSolution, declaration(f.signature)}
		}
		return cmp.Or(own, err)
	} else if err != nil {
		return err
	}
	var places []string
	for _, found := range unreturned.FindAllStringSubmatch(warnings, -1) {
		places = append(places, found[1])
	}
	f.unreturned = strings.Join(places, ", ")
	_, err = f.compileCpp(ctx, program, compiler, standard, "-w", main, object, "-o", program)
	if isNotCompiled(err) && undefined.MatchString(err.Error()) {
		return &Error{NotCompiled, undefined.FindString(err.Error())}
	}
	return err
}

func isNotCompiled(err error) bool {
	failure, isFailure := errors.AsType[*Error](err)
	return isFailure && failure.Obstacle == NotCompiled
}

// compileCpp asks for messages in English, in which warnings are looked for.
func (f *file) compileCpp(ctx context.Context, output string, arguments ...string) (warnings string, err error) {
	return f.compile(ctx, Job{arguments, []string{"LC_MESSAGES=C", "LANGUAGE=C"}, output})
}
