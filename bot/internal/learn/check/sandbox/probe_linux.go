package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
)

const (
	probeTimeout = time.Minute
	fixKernel    = "use bubblewrap 0.8 or later on Linux 5.14 or later"
)

// probe is a shell script that prints "held" in the sandbox only if a guard holds.
type probe struct{ breach, script string }

func probes(canary string) []probe {
	var apart []string
	for _, kind := range []string{"net", "pid", "ipc", "mnt", "user"} {
		own, _ := os.Readlink("/proc/self/ns/" + kind) // the test below then fails on what it prints
		apart = append(apart, fmt.Sprintf(`[ -n '%s' ] && [ "$(readlink /proc/self/ns/%s)" != '%[1]s' ]`, own, kind))
	}
	return []probe{
		{"see the bot's files", `[ ! -e '` + canary + `' ] && [ ! -e /etc/passwd ]`},
		{"write outside its scratch folder", `! touch /probe ` + home + `/probe && [ ! -e /probe ] && touch probe &&
			! grep -E ' /usr/[a-z0-9]+ rw' /proc/self/mountinfo`},
		{"reach the network or other processes", strings.Join(apart, " && ")},
		{"read the bot's environment", `[ -z "$(tr '\0' '\n' </proc/1/environ | grep -v ^STARSHOT_CHECK=)" ]`},
		{"make any system call", `grep -q '^Seccomp:.2' /proc/self/status && ! taskset -p 1 $$ && ! unshare -U true`},
		{"gain privileges", `grep -q '^NoNewPrivs:.1' /proc/self/status && grep -q '^CapEff:.0*$' /proc/self/status`},
		{"fill the disk", fmt.Sprintf(`fallocate -l %d one && ! fallocate -l %[1]d two`, scratchBytes/4*3)},
		{"start processes without end", fmt.Sprintf(
			`! (for next in $(seq %d); do sleep 9 >/dev/null & done)`, mostProcesses)},
	}
}

// prove tries each guard from the inside, and returns a Fault for the first that does not hold.
func (s *Sandbox) prove(ctx context.Context, private []string) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if err := s.hides(private); err != nil {
		return err
	}
	if _, err := s.output(ctx, runner.MostMemory, "true"); err != nil {
		return &Fault{"bubblewrap does not start (" + strings.ReplaceAll(err.Error(), "\n", ", ") + ")",
			fixKernel + ", where the bot's user may make user namespaces; docs/operations.md says how"}
	}
	// No secret is needed: the bot's own file shows whether the machine's folders are there.
	canary, err := os.CreateTemp("", "starshot-canary-")
	if err != nil {
		return &Fault{"no file can be made to test the sandbox with: " + err.Error(), "set TMPDIR to a writable folder"}
	}
	defer os.Remove(canary.Name())
	defer canary.Close()
	for _, p := range probes(canary.Name()) {
		lines, _ := s.output(ctx, runner.MostMemory, "sh", "-c", p.script+" && echo held")
		if !slices.Contains(lines, "held") {
			return &Fault{"a solution could " + p.breach, fixKernel}
		}
	}
	const smallLimit = 24 << 20
	hog := fmt.Sprintf(`held=$(yes | head -c %d); sleep 5`, smallLimit)
	if _, err := s.output(ctx, smallLimit, "sh", "-c", hog); !errors.Is(err, runner.ErrOutOfMemory) {
		return &Fault{"a solution's memory cannot be measured",
			"let the bot see its own children in /proc (CONFIG_PROC_CHILDREN)"}
	}
	return nil
}

// hides returns a Fault if a private path lies in a folder that is mounted.
func (s *Sandbox) hides(private []string) error {
	resolved := func(path string) string {
		path, _ = filepath.Abs(path)
		target, _ := filepath.EvalSymlinks(path) // a file that is yet to be made has none
		return cmp.Or(target, path) + "/"
	}
	for _, path := range private {
		for _, mounted := range s.mounted {
			if path != "" && strings.HasPrefix(resolved(path), resolved(mounted)) {
				return &Fault{"a solution could read " + path, "move it out of " + mounted + ", which holds toolchains"}
			}
		}
	}
	return nil
}
