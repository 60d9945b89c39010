// Package ops is what an operator sees of a running bot: logs, health and metrics.
package ops

import (
	"io"
	"log/slog"
	"strings"
)

// Redactor hides secrets. Errors are built without them; this catches what a library adds.
type Redactor struct{ replacer *strings.Replacer }

// NewRedactor hides each secret that is not empty.
func NewRedactor(secrets ...string) Redactor {
	var pairs []string
	for _, secret := range secrets {
		if secret != "" {
			pairs = append(pairs, secret, "[redacted]")
		}
	}
	return Redactor{strings.NewReplacer(pairs...)}
}

// Redact returns text without the secrets.
func (r Redactor) Redact(text string) string { return r.replacer.Replace(text) }

// NewLogger returns a logger whose lines, text or JSON, hold no secret.
func NewLogger(out io.Writer, level slog.Level, asJSON bool, redactor Redactor) *slog.Logger {
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if _, isError := attr.Value.Any().(error); isError || attr.Value.Kind() == slog.KindString {
			attr.Value = slog.StringValue(redactor.Redact(attr.Value.String()))
		}
		return attr
	}}
	if asJSON {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}
