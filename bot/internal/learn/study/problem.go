package study

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const (
	longestTitle, longestLink = 40, 200
	// outsideMark starts the key of an outside problem, which no puzzle's name does.
	outsideMark = "~"
)

// outside is a problem that is none of Starshot's puzzles. It is never fetched, and its JSON is stored.
type outside struct {
	Title string `json:"title,omitempty"`
	Link  string `json:"link,omitempty"`
}

// problems are a set's, in its order. Their JSON is stored.
type problems struct {
	// Keys are the names of puzzles, and the keys of Outside.
	Keys    []string           `json:"keys"`
	Outside map[string]outside `json:"outside,omitempty"`
}

func (p *problems) addPuzzle(name string) {
	if !slices.Contains(p.Keys, name) {
		p.Keys = append(p.Keys, name)
	}
}

func (p *problems) addOutside(problem outside) {
	if slices.Contains(slices.Collect(maps.Values(p.Outside)), problem) {
		return
	}
	if p.Outside == nil {
		p.Outside = map[string]outside{}
	}
	key := outsideMark + strconv.Itoa(len(p.Outside)+1)
	p.Outside[key] = problem
	p.Keys = append(p.Keys, key)
}

// title is a problem's as plain text, for a button.
func (p problems) title(v *locale.Voice, key string) string {
	problem, isOutside := p.Outside[key]
	if !isOutside {
		return puzzle.Title(v, key)
	}
	return cmp.Or(problem.Title, shortName(problem.Link))
}

// line is a problem's in a message, with its link.
func (p problems) line(v *locale.Voice, all puzzle.List, key string) string {
	if own, err := all.Find(key); err == nil {
		return puzzle.Emoji(v, key) + " " + own.Link(v) + " · " + own.Source.LevelTitle(v)
	}
	problem := p.Outside[key]
	parts := []string{chat.Escape(problem.Title)}
	if problem.Link != "" { // a title never stands for a link, whose host it could hide
		parts = append(parts, "["+shortName(problem.Link)+"](<"+problem.Link+">)")
	}
	return "🔗 " + strings.Trim(strings.Join(parts, " · "), " ·")
}

var plainHost = regexp.MustCompile(`^[a-z0-9.-]{1,60}$`)

// cleanLink returns a web address in which nothing can act as Markdown, or false.
func cleanLink(typed string) (string, bool) {
	link, err := url.Parse(strings.Trim(typed, "<>"))
	if err != nil || link.User != nil || link.Scheme != "https" && link.Scheme != "http" {
		return "", false
	}
	link.Host = strings.ToLower(link.Host)
	var clean strings.Builder
	for _, b := range []byte(link.String()) {
		if b <= ' ' || b > '~' || strings.IndexByte("<>()[]`|*\\\"@", b) >= 0 {
			fmt.Fprintf(&clean, "%%%02X", b)
		} else {
			clean.WriteByte(b)
		}
	}
	return clean.String(), plainHost.MatchString(link.Hostname()) && clean.Len() <= longestLink
}

// judges have the pattern of their links from the host on, and the short name that its groups make.
var judges = []struct {
	link *regexp.Regexp
	name string
}{
	{regexp.MustCompile(`^(?:acmicpc\.net/problem|boj\.kr)/(\d{1,9})\b`), "BOJ $1"},
	{regexp.MustCompile(`^(?:school\.)?programmers\.co\.kr/.*/lessons/(\d{1,9})\b`), "Programmers $1"},
	{regexp.MustCompile(`^leetcode\.com/problems/([a-z0-9-]{1,50})`), "LeetCode $1"},
	{regexp.MustCompile(`^codeforces\.com/(?:problemset/problem|contest)/(\d{1,9})/(?:problem/)?([A-Z]\d?)\b`),
		"Codeforces $1$2"},
	{regexp.MustCompile(`^atcoder\.jp/contests/\w+/tasks/([a-z0-9]{1,20})_([a-z0-9])\b`), "AtCoder $1 $2"},
	{regexp.MustCompile(`^swexpertacademy\.com/`), "SWEA"},
}

// shortName names a clean link by its judge and problem, or else by its host.
func shortName(link string) string {
	parsed, err := url.Parse(link)
	if err != nil {
		return ""
	}
	host := strings.TrimPrefix(parsed.Hostname(), "www.")
	for _, judge := range judges {
		if found := judge.link.FindString(host + parsed.Path); found != "" {
			return judge.link.ReplaceAllString(found, judge.name)
		}
	}
	return host
}
