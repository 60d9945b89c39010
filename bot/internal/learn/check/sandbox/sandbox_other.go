//go:build !linux

package sandbox

import (
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
)

// Sandbox exists only on Linux.
type Sandbox struct {
	runner.Place
	Cores int
}

// New always returns a Fault here.
func New(context.Context, ...string) (*Sandbox, error) {
	return nil, &Fault{"the sandbox needs Linux", "run the bot there, or leave RUN_SOLUTIONS empty"}
}

// Version is never reached, since there is no Sandbox to call it on.
func (*Sandbox) Version(context.Context, runner.Language) (string, error) {
	return "", errors.ErrUnsupported
}
