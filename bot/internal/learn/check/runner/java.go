package runner

import (
	"cmp"
	"context"
	"slices"
	"strconv"
)

// prepareJava compiles once, so that each new process of the harness starts at once.
func (f *file) prepareJava(ctx context.Context, program string) error {
	builder, builderErr := f.write("Builder.java")
	harness, harnessErr := f.write("Harness.java")
	archive, archiveErr := f.workspace.Put("solution.jar", nil)
	if err := cmp.Or(builderErr, harnessErr, archiveErr); err != nil {
		return err
	}
	java := []string{program, "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss16m", "-Xmx" + heapMegabytes + "m"}
	environment := []string{"LC_ALL=C.UTF-8"} // else Java cannot name a Korean folder
	f.job = Job{Environment: environment, Arguments: slices.Concat(java, []string{
		"-XX:MaxJavaStackTraceDepth=1000000", "-cp", archive, "Harness",
		f.path, archive, strconv.Itoa(len(f.signature.Params)),
	})}
	// The compiler ends before Java's thorough optimiser could repay its time.
	building := slices.Concat(java, []string{"-XX:TieredStopAtLevel=1", builder, harness, f.path, f.decoded, archive})
	_, err := f.compile(ctx, Job{Arguments: building, Environment: environment, Writes: archive})
	return err
}
