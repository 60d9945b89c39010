package bot

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/shelf"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// List writes the catalogue, a puzzle to a line and the easiest first, with tabs between its name, number, level,
// techniques, test, title and link. The words are in the terminal's language, such as ko_KR.UTF-8.
func List(language string, out io.Writer) error {
	all := puzzles.All()
	catalogue, err := all.Catalogue()
	if err != nil {
		return err
	}
	v := catalogue.In(locale.Language(language))
	lines := bufio.NewWriter(out)
	for _, level := range shelf.Of(all, shelf.ByLevel) {
		for _, p := range level.Puzzles {
			fmt.Fprintln(lines, strings.Join([]string{
				p.Name, strconv.Itoa(p.Source.Number), level.Title(v), p.Source.TechniqueTitles(v),
				p.Source.Test.Title(v), v.Say(p.Name + ".problem"), p.Source.URL(),
			}, "\t"))
		}
	}
	return lines.Flush()
}
