// Package locale holds every word that the bot says. Each folder here is a language.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var catalogues embed.FS

// Language is one that the bot speaks. It is stored with tables.
type Language string

// English is the language of the commands' own names, and of whatever another language lacks.
const English Language = "en"

// Missing marks a message that the catalogue could not give, so that tests notice.
const Missing = "⟦missing⟧"

// Catalogue is all messages in all languages.
type Catalogue struct{ voices []*Voice } // English first

// Load reads the embedded catalogues.
func Load() (*Catalogue, error) { return loadFrom(catalogues) }

// loadFrom takes each folder for a language, named as Discord names its locale.
func loadFrom(folders fs.FS) (*Catalogue, error) {
	english, err := load(folders, English)
	if err != nil {
		return nil, err
	}
	c := &Catalogue{[]*Voice{english}}
	entries, err := fs.ReadDir(folders, ".")
	for _, entry := range entries {
		if lang := Language(entry.Name()); entry.IsDir() && lang != English {
			voice, err := load(folders, lang)
			if err != nil {
				return nil, err
			}
			voice.fallback, c.voices = english, append(c.voices, voice)
		}
	}
	return c, err
}

func load(folders fs.FS, lang Language) (*Voice, error) {
	bundle := i18n.NewBundle(language.Make(string(lang)))
	// Naming the bundle's only language would have it matched anew for every message.
	voice := &Voice{Language: lang, plain: map[string]message{}, plurals: i18n.NewLocalizer(bundle)}
	paths, err := fs.Glob(folders, string(lang)+"/*.toml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		text, err := fs.ReadFile(folders, path)
		if err == nil {
			err = voice.learn(text, bundle)
		}
		if err != nil {
			return nil, fmt.Errorf("catalogue %s: %w", path, err)
		}
	}
	return voice, nil
}

// learn reads a catalogue file. Only messages with plural forms go to the bundle, which is slow and large.
func (v *Voice) learn(text []byte, bundle *i18n.Bundle) error {
	file, err := i18n.ParseMessageFileBytes(text, string(v.Language)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return err
	}
	for _, m := range file.Messages {
		if m.Zero+m.One+m.Two+m.Few+m.Many == "" {
			v.plain[m.ID], err = parse(m.Other)
		} else {
			err = bundle.AddMessages(file.Tag, m)
		}
		if err != nil {
			return err
		}
	}
	return nil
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
	Language Language
	plain    map[string]message
	plurals  *i18n.Localizer
	fallback *Voice // says what this language lacks
}

// Say returns the message for a key. As in log/slog, args alternate names and
// values; the one named "count" also picks the plural form.
func (v *Voice) Say(key string, args ...any) string {
	if text := v.ownWords(key, args); text != "" {
		return text
	}
	if v.fallback != nil {
		return v.fallback.Say(key, args...)
	}
	return Missing + key
}

// ownWords returns "" if the language lacks the message, or args lacks a value for it.
func (v *Voice) ownWords(key string, args arguments) string {
	if m, isPlain := v.plain[key]; isPlain {
		text, _ := m.fill(args)
		return text
	}
	// The copy lets the caller's arguments stay on its stack. A message that lacks the plural form comes with an error, but is whole.
	kept := slices.Clone(args)
	text, _ := v.plurals.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateParser: placeholders{}, TemplateData: kept, PluralCount: kept.find("count")})
	return text
}
