package bot

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// List writes the catalogue, a puzzle to a line and the easiest first, with tabs between its name, number, level,
// topic, test, title and link. The words are in the terminal's language, such as ko_KR.UTF-8.
func List(language string, out io.Writer) error {
	all := puzzles.All()
	catalogue, err := all.Catalogue()
	if err != nil {
		return err
	}
	v, lines := catalogue.In(locale.Language(language)), bufio.NewWriter(out)
	for _, shelf := range all.Shelves(v, puzzle.ByLevel) {
		for _, p := range shelf.Puzzles {
			fmt.Fprintln(lines, strings.Join([]string{
				p.Name, strconv.Itoa(p.Source.Number), shelf.Title, p.Source.Title(v, puzzle.ByTopic),
				p.Source.Title(v, puzzle.ByTest), v.Say(p.Name + ".problem"), p.Source.URL(),
			}, "\t"))
		}
	}
	return lines.Flush()
}
