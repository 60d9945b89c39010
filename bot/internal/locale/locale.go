// Package locale holds every word that the bot says, in English and Korean.
package locale

import (
	"embed"
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed en/*.toml ko/*.toml
var catalogues embed.FS

// Language is one that the bot speaks. It is stored with tables.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Missing marks a message that the catalogue could not give, so that tests notice.
const Missing = "⟦missing⟧"

// Catalogue is all messages in all languages.
type Catalogue struct{ english, korean *Voice }

// Load reads the embedded catalogues.
func Load() (*Catalogue, error) {
	english, err := load(English)
	if err != nil {
		return nil, err
	}
	korean, err := load(Korean)
	return &Catalogue{english, korean}, err
}

func load(lang Language) (*Voice, error) {
	tag := language.Make(string(lang))
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, err := fs.Glob(catalogues, string(lang)+"/*.toml")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		text, err := catalogues.ReadFile(path)
		if err == nil {
			_, err = bundle.ParseMessageFileBytes(text, string(lang)+".toml")
		}
		if err != nil {
			return nil, fmt.Errorf("catalogue %s: %w", path, err)
		}
	}
	// Naming the bundle's only language would have it matched anew for every message.
	return &Voice{lang, i18n.NewLocalizer(bundle)}, nil
}

// In returns the voice for a language. Any but Korean gets English.
func (c *Catalogue) In(lang Language) *Voice {
	if lang == Korean {
		return c.korean
	}
	return c.english
}

// Voice speaks one language.
type Voice struct {
	Language  Language
	localizer *i18n.Localizer
}

// Say returns the message for a key. As in log/slog, args alternate names and
// values; the one named "count" also picks the plural form.
func (v *Voice) Say(key string, args ...any) string {
	config := i18n.LocalizeConfig{MessageID: key, TemplateParser: placeholders{},
		TemplateData: arguments(args), PluralCount: arguments(args).find("count")}
	// A message without plural forms comes with an error, but is whole.
	if text, _ := v.localizer.Localize(&config); text != "" {
		return text
	}
	return Missing + key
}
