package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxDotenv = 1 << 20

// forLibraries are the settings that the PostgreSQL driver and net/http read from the environment themselves.
var forLibraries = regexp.MustCompile(`^(PG[A-Z_]+|HTTPS?_PROXY|NO_PROXY)$`)

// readSettings returns a lookup in which the real environment wins over the file, if there is one.
// It puts the file's settings for libraries into the environment.
func readSettings() (func(string) string, error) {
	const path = ".env"
	var saved map[string]string
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		saved, err = parseDotenv(file)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for name, value := range saved {
		if forLibraries.MatchString(name) && os.Getenv(name)+os.Getenv(strings.ToLower(name)) == "" {
			if os.Setenv(name, value) != nil {
				return nil, fmt.Errorf("%s: %s has a character that no setting can hold", path, name)
			}
		}
	}
	return func(name string) string {
		if value, set := os.LookupEnv(name); set {
			return value
		}
		return saved[name]
	}, nil
}

var (
	// shellPrefix is what Windows shells put before a name. godotenv knows export.
	shellPrefix = regexp.MustCompile(`^(?i:set\s+|\$env:)`)
	// setsNothing matches an empty line, a comment, and a name with no value, whose comment godotenv would take for one.
	setsNothing = regexp.MustCompile(`^([\w. ]+[=:]\s*)?(#.*)?$`)
	settingName = regexp.MustCompile(`^[A-Za-z_][\w.]*$`)
)

// parseDotenv hands godotenv a line at a time, so that an error can name the line and need not quote it.
func parseDotenv(file io.Reader) (map[string]string, error) {
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxDotenv+1))
	if err != nil {
		return nil, err
	} else if len(text) > maxDotenv {
		return nil, errors.New("it is over 1 MiB, so it cannot be a settings file")
	}
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "“", `"`, "”", `"`, "‘", "'", "’", "'",
		"\u00a0", " ", "\u200b", "", "\ufeff", "")
	// godotenv reads \ as an escape and expands $, which would change a Windows path or a password.
	hide := strings.NewReplacer(`\`, "\ue000", "$", "\ue001")
	restore := strings.NewReplacer("\ue000", `\`, "\ue001", "$")
	saved := map[string]string{}
	for i, line := range strings.Split(tidy.Replace(string(text)), "\n") {
		line = shellPrefix.ReplaceAllString(strings.TrimSpace(line), "")
		if setsNothing.MatchString(line) {
			continue
		}
		parsed, err := godotenv.Unmarshal(hide.Replace(line))
		name := strings.Join(slices.Collect(maps.Keys(parsed)), " ")
		if err != nil || !settingName.MatchString(name) {
			return nil, fmt.Errorf("line %d is not NAME=value, or its quotes do not close at the value's end", i+1)
		}
		saved[strings.ToUpper(name)] = restore.Replace(parsed[name])
	}
	return saved, nil
}
