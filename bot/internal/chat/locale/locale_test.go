package locale

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
)

func messages(t *testing.T, lang Language) map[string]string {
	t.Helper()
	all := map[string]string{}
	shared, _ := filepath.Glob("*." + string(lang) + ".toml")
	ofPuzzles, _ := filepath.Glob("../../puzzles/*/*." + string(lang) + ".toml")
	for _, path := range append(shared, ofPuzzles...) {
		var file map[string]any
		data, err := os.ReadFile(path)
		if err := errors.Join(err, toml.Unmarshal(data, &file)); err != nil {
			t.Fatal(err)
		}
		for key, message := range file {
			all[key] = fmt.Sprint(message)
		}
	}
	return all
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	english, korean, placeholder := messages(t, English), messages(t, "ko"), regexp.MustCompile(`\{\{[^}]*?(\.\w+)`)
	names := func(message string) (found []string) {
		for _, match := range placeholder.FindAllStringSubmatch(message, -1) {
			found = append(found, match[1])
		}
		return slices.Compact(slices.Sorted(slices.Values(found)))
	}
	for key, message := range english {
		// A translation may say a figure that English leaves to its plural form, or to the steps.
		isLacking := func(name string) bool { return !slices.Contains(names(korean[key]), name) }
		if korean[key] == "" || slices.ContainsFunc(names(message), isLacking) {
			t.Errorf("%s: %q against %q", key, message, korean[key])
		}
	}
	if len(english) != len(korean) {
		t.Errorf("%d English messages, %d Korean", len(english), len(korean))
	}
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	catalogue, quoted := messages(t, English), map[string]bool{}
	literal, tree := regexp.MustCompile(`(\bKind += |Say\(|[Rr]efuse\(|tell\()?"([a-z_.]+)"`), os.DirFS("../../../..")
	err := fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(tree, path)
		for _, found := range literal.FindAllStringSubmatch(string(source), -1) {
			key := found[2]
			if strings.HasPrefix(found[1], "Kind") && strings.HasPrefix(path, "bot/internal/puzzle/coach/") {
				key = "mistake.general." + key + ".name"
			} else if strings.HasPrefix(found[1], "Kind") {
				key = "problem." + key
			}
			quoted[key] = true
			if found[1] != "" && !strings.HasSuffix(key, ".") && catalogue[key] == "" {
				t.Errorf("%s uses %q, which no catalogue has", path, key)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range slices.Sorted(maps.Keys(catalogue)) {
		// A key may be built from a start that ends in a dot, or from an end that starts with one.
		isUsed := quoted[key] || quoted[key[strings.LastIndex(key, "."):]] || strings.Contains(key, ".hint.")
		for i, character := range key {
			isUsed = isUsed || character == '.' && (quoted[key[:i+1]] || quoted[key[:i]] && i > strings.Index(key, ".")) &&
				key[:i+1] != "problem."
		}
		if !isUsed {
			t.Errorf("nothing uses %q", key)
		}
	}
}

func TestPluralsAndOtherLanguages(t *testing.T) {
	catalogue, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for want, got := range map[string]string{
		"🔥 1 day in a row":        catalogue.In("fr").Say("daily.streak", "count", 1),
		"🔥 2 days in a row":       catalogue.In(English).Say("daily.streak", "count", 2),
		"🔥 1일 연속":                 catalogue.In("ko_KR.UTF-8").Say("daily.streak", "count", 1),
		"📊 {{.name}}":             catalogue.In(English).Say("stats.title", "name", "{{.name}}", "count", 1),
		Missing + "stats.title":   catalogue.In(English).Say("stats.title", "other", 1),
		Missing + "no.such.thing": catalogue.In("ko_KR.UTF-8").Say("no.such.thing"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALanguageIsOneFile(t *testing.T) {
	catalogue, err := Load(fstest.MapFS{
		"a.en.toml":    {Data: []byte(`"a.one" = "one"` + "\n" + `"a.two" = "two"`)},
		"a.pt-BR.toml": {Data: []byte(`"a.one" = "um"`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	if v := catalogue.In("pt_BR.UTF-8"); v.Say("a.one") != "um" || v.Say("a.two") != "two" ||
		len(catalogue.Voices()) != 3 {
		t.Errorf("got %q and %q", v.Say("a.one"), v.Say("a.two"))
	}
}
