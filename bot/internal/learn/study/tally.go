package study

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const (
	peoplePerPage, weeksPerPage, weeksInTally = 20, 8, 3
	mostFine                                  = 1_000_000
)

// tally is a private page about a group's season.
type tally struct {
	board
	group  *group
	people []person
}

func amount(v *locale.Voice, number int) string {
	return message.NewPrinter(language.Make(string(v.Language))).Sprint(number)
}

// pageButtons lead from a page of something to those beside it.
func (b board) pageButtons(what verb, page chat.Page) []chat.Button {
	return page.Turns(b.v.Say("page.previous"), b.v.Say("page.next"), func(number int) chat.Control {
		return b.control(what, strconv.Itoa(number))
	})
}

func (t tally) message(tx rows, number int) (chat.Reply, error) {
	members := slices.Clone(t.people)
	slices.SortStableFunc(members, func(a, b person) int { return cmp.Or(b.done-a.done, a.missed-b.missed) })
	shown, page := chat.PageOf(members, peoplePerPage, number)
	lines := []string{t.v.Say("study.tally.title")}
	for i, p := range shown {
		line := fmt.Sprintf("%s · ✅ %d · 🕓 %d · ❌ %d", format.ShortName(t.v, p.name, i+1), p.done, p.late, p.missed)
		if t.group.fine > 0 {
			line += " · **" + amount(t.v, p.missed*t.group.fine) + "**"
		}
		if !p.isMember {
			line += " · " + t.v.Say("study.tally.left")
		}
		lines = append(lines, line)
	}
	if members == nil {
		lines = append(lines, t.v.Say("study.tally.nobody"))
	}
	lines = append(lines, chat.Small(t.v.Say("study.tally.key")), t.fineLine())
	weeks, hasMoreWeeks, err := t.weeks(tx, 0, weeksInTally)
	text := chat.Lines(lines...)
	if whole := chat.Paragraphs(text, weeks); chat.Length(chat.Shown(whole)) <= chat.MaxText {
		text = whole
	} else {
		hasMoreWeeks = true
	}
	buttons := t.pageButtons(verbTally, page)
	if hasMoreWeeks {
		buttons = append(buttons, t.button(verbWeeks))
	}
	return chat.Private(text, chat.Buttons(append(buttons, t.button(verbDownload))...)), err
}

func (t tally) fineLine() string {
	if t.group.fine == 0 {
		return ""
	}
	total := 0
	for _, p := range t.people {
		total += p.missed * t.group.fine
	}
	return chat.Small(t.v.Say("study.tally.fine", "each", amount(t.v, t.group.fine), "total", amount(t.v, total)))
}

// weeks lists some of the season's sets that have ended, the newest first.
func (t tally) weeks(tx rows, offset, most int) (text string, hasMore bool, err error) {
	const longestLine = 150
	sets, err := tx.seasonsSets(t.group.place, offset, most+1)
	if err != nil || sets == nil {
		return "", false, err
	}
	lines := []string{t.v.Say("study.tally.weeks")}
	for _, past := range sets[:min(len(sets), most)] {
		var titles []string
		for _, key := range past.Keys {
			titles = append(titles, chat.Escape(past.title(t.v, key)))
		}
		lines = append(lines, t.v.Say("study.tally.week", "week", past.week, "date", chat.Date(past.endsAt.Add(-time.Minute)),
			"titles", format.Fit(t.v, titles, ", ", longestLine)))
	}
	return chat.Lines(lines...), len(sets) > most, nil
}

func (t tally) weeksMessage(tx rows, number int) (chat.Reply, error) {
	text, hasMore, err := t.weeks(tx, number*weeksPerPage, weeksPerPage)
	buttons := append(t.pageButtons(verbWeeks, chat.Page{Number: number, HasMore: hasMore}), t.button(verbTally))
	return chat.Private(cmp.Or(text, t.v.Say("study.tally.weeks")), chat.Buttons(buttons...)), err
}

// download has a row for each person, and after their totals a column of misses for each week.
func (t tally) download(tx rows) (chat.Reply, error) {
	sets, err := tx.seasonsSets(t.group.place, 0, t.group.weeks)
	if err != nil {
		return chat.Reply{}, err
	}
	table := [][]string{strings.Split(t.v.Say("study.csv.header"), ",")}
	for _, p := range t.people {
		row := []string{asText(p.name)}
		for _, number := range []int{p.done, p.late, p.missed, p.missed * t.group.fine} {
			row = append(row, strconv.Itoa(number))
		}
		table = append(table, row)
	}
	for _, past := range slices.Backward(sets) {
		members, err := tx.members(past)
		if err != nil {
			return chat.Reply{}, err
		}
		cells := map[string]string{}
		for _, m := range members {
			cells[m.id] = strconv.Itoa(past.countOf(m).missed)
			if m.isExcused {
				cells[m.id] = t.v.Say("study.excused")
			}
		}
		table[0] = append(table[0], t.v.Say("study.csv.week", "week", past.week))
		for i, p := range t.people {
			table[i+1] = append(table[i+1], cells[p.id])
		}
	}
	file := bytes.NewBufferString("\ufeff") // by which Excel knows UTF-8
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err = writer.WriteAll(table)
	reply := chat.Private(t.v.Say("study.csv"))
	reply.Message.Files = []chat.File{{Name: "study-tally.csv", Alt: t.v.Say("study.csv"), Data: file.Bytes()}}
	return reply, err
}

// asText keeps a spreadsheet from taking a name for a formula, also where it parts cells at semicolons.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// Ranking lists those who have done the most in the seasons of a server's or a DM's groups, or is "".
func Ranking(shared *store.Tx, v *locale.Voice, server, asker string, most int) (string, error) {
	people, err := store.All(shared, func(p *person) []any { return []any{&p.id, &p.name, &p.done} },
		`SELECT user_id, MAX(name), SUM(done) FROM study_people WHERE group_id = $1 AND is_member = 1
		GROUP BY user_id HAVING SUM(done) > 0 ORDER BY 3 DESC, 1`, server)
	if err != nil || people == nil {
		return "", err
	}
	lines := []string{v.Say("study.ranking")}
	place := 0
	for i, p := range people {
		if i == 0 || p.done < people[i-1].done {
			place = i + 1
		}
		if i < most || p.id == asker {
			lines = append(lines,
				format.Medal(place)+" "+format.ShortName(v, p.name, i+1)+" · "+v.Say("study.ranking.done", "count", p.done))
		}
	}
	return chat.Lines(lines...), nil
}
