package bot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/sandbox"
	"github.com/starshot/starshot/bot/internal/store"
)

// sandbox returns one that has proved its guards, and that hides the bot's folder, database and home.
func (c Config) sandbox(ctx context.Context) (*sandbox.Sandbox, error) {
	home, _ := os.UserHomeDir() // a user may have none
	private := []string{".", ".env", home}
	if !store.IsPostgres(c.database) {
		private = append(private, c.database)
	}
	return sandbox.New(ctx, private...)
}

// runs returns nil unless the operator has asked for solutions to be run. They never run outside the sandbox.
func (c Config) runs(ctx context.Context) (*check.Runs, error) {
	if !c.runsSolutions {
		return nil, nil //nolint:nilnil // the setting is off
	}
	place, err := c.sandbox(ctx)
	if err != nil {
		return nil, err
	}
	return check.NewRuns(place, place.Cores, time.Now), nil
}

func sandboxFindings(ctx context.Context, config Config) []finding {
	if !config.runsSolutions {
		return []finding{{fact: "RUN_SOLUTIONS is off, so /check hands out a snippet and runs no code"}}
	}
	place, err := config.sandbox(ctx)
	if fault, isFault := errors.AsType[*sandbox.Fault](err); isFault {
		return []finding{{fault.Cause, fault.Fix}}
	} else if err != nil {
		return []finding{{"the sandbox cannot be made: " + err.Error(), "see to that, or leave RUN_SOLUTIONS empty"}}
	}
	findings := []finding{
		{fact: "the sandbox hides the bot's files, environment, network and processes"},
		{fact: "the sandbox filters system calls, and bounds memory, processes and disk"},
		{fact: fmt.Sprintf("checks run %d at a time", place.Cores)},
	}
	for _, language := range runner.Languages() {
		version, err := place.Version(ctx, language)
		found := finding{fact: fmt.Sprintf("%s runs with %s", language, version)}
		if missing, isMissing := errors.AsType[*runner.Error](err); isMissing {
			found.fact = fmt.Sprintf("%s gets a snippet, since /usr/bin has no %s", language, missing.Detail)
		} else if err != nil {
			found = finding{
				fmt.Sprintf("%s does not start in the sandbox: %v", language, err),
				"install the system's own package of it, which lies wholly under /usr",
			}
		}
		findings = append(findings, found)
	}
	return findings
}
