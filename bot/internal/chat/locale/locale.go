// Package locale says things in each of the bot's languages. A catalogue file is named TOPIC.LANGUAGE.toml.
package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/sync/errgroup"
	"golang.org/x/text/language"
)

//go:embed *.toml
var shared embed.FS

// Language is one that the bot speaks, named as Discord names its locale. It is stored with tables.
type Language string

// English is the language of the commands' own names, and of whatever another language lacks.
const English Language = "en"

// Missing marks a message that the catalogue could not give, so that tests notice.
const Missing = "⟦missing⟧"

// Catalogue is all messages in all languages.
type Catalogue struct{ voices []*Voice } // English first

// Load reads the shared catalogue files, and those of more folders.
func Load(more ...fs.FS) (*Catalogue, error) {
	bundle := i18n.NewBundle(language.English)
	files, err := parseAll(append(more, shared))
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := bundle.AddMessages(file.Tag, file.Messages...); err != nil {
			return nil, fmt.Errorf("catalogue %s: %w", file.Path, err)
		}
	}
	catalogue := &Catalogue{}
	for _, tag := range bundle.LanguageTags() {
		voice := &Voice{Language(tag.String()), catalogue, i18n.NewLocalizer(bundle, tag.String())}
		catalogue.voices = append(catalogue.voices, voice)
	}
	return catalogue, nil
}

// parseAll reads the files side by side, since that is most of the time that the bot takes to start.
func parseAll(folders []fs.FS) (files []*i18n.MessageFile, err error) {
	var parsing errgroup.Group
	for _, folder := range folders {
		paths, _ := fs.Glob(folder, "*.*.toml") // only a bad pattern fails
		for _, path := range paths {
			file := &i18n.MessageFile{}
			files = append(files, file)
			parsing.Go(func() error {
				data, readErr := fs.ReadFile(folder, path)
				parsed, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
				if err := cmp.Or(readErr, err); err != nil {
					return fmt.Errorf("catalogue %s: %w", path, err)
				}
				*file = *parsed
				return nil
			})
		}
	}
	return files, parsing.Wait()
}

// In returns the voice for a language, or for a locale such as pt-BR or ko_KR.UTF-8. Any other gets English.
func (c *Catalogue) In(lang Language) *Voice {
	name, _, _ := strings.Cut(strings.ReplaceAll(string(lang), "_", "-"), ".")
	base, _, _ := strings.Cut(name, "-")
	nearest := c.voices[0]
	for _, voice := range c.voices {
		if voice.Language == Language(name) {
			return voice
		} else if voice.Language == Language(base) {
			nearest = voice
		}
	}
	return nearest
}

// Voices lists every language's voice, English first.
func (c *Catalogue) Voices() []*Voice { return c.voices }

// Voice speaks one language.
type Voice struct {
	Language  Language
	catalogue *Catalogue
	localizer *i18n.Localizer
}

// InEveryLanguage lists the voices of the same catalogue, for reading what people may type in any.
func (v *Voice) InEveryLanguage() []*Voice { return v.catalogue.voices }

// Say returns the message for a key. As in log/slog, args alternate names and
// values; the one named "count" also picks the plural form.
func (v *Voice) Say(key string, args ...any) string {
	values := make(map[any]any, len(args)/2)
	for pair := range slices.Chunk(args, 2) {
		values[pair[0]] = pair[1]
	}
	// A message that falls back to English, or to its only plural form, comes whole but with an error.
	text, _ := v.localizer.Localize(&i18n.LocalizeConfig{
		MessageID: key, TemplateData: values, PluralCount: values["count"],
		TemplateParser: &template.TextParser{Option: "missingkey=error"},
	})
	return cmp.Or(text, Missing+key)
}

// Knows reports whether a key has a message that needs no values.
func (v *Voice) Knows(key string) bool { return v.Say(key) != Missing+key }
