// Package sandbox runs strangers' code under bubblewrap, on Linux. docs/operations.md lists what it stops.
package sandbox

// Fault is a reason why the sandbox cannot be trusted on this machine.
type Fault struct{ Cause, Fix string }

func (f *Fault) Error() string { return f.Cause + ": " + f.Fix }
