package puzzle

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Source is where a puzzle comes from.
type Source struct {
	Number int // on Programmers
	Test   Test
	Level  int
	Topic  Topic
}

// Test is one of Kakao's coding tests.
type Test struct {
	Year int
	Kind TestKind
}

// TestKind is what a test hires for. Its words are under "test.KIND".
type TestKind string

// The kinds of test.
const (
	Blind        TestKind = "blind"
	Intern       TestKind = "intern"
	WinterIntern TestKind = "winter"
)

// Topic is what a puzzle practises. Its words are under "topic.TOPIC".
type Topic string

// The topics.
const (
	Strings Topic = "strings"
	Records Topic = "records"
	Grids   Topic = "grids"
	Search  Topic = "search"
)

// URL is the problem's page.
func (s Source) URL() string {
	return "https://school.programmers.co.kr/learn/courses/30/lessons/" + strconv.Itoa(s.Number)
}

// Link names the problem as the judge does, and leads to it. The angle brackets keep Discord from showing a preview.
func (p Puzzle) Link(v *locale.Voice) string {
	title := strings.NewReplacer("[", "(", "]", ")").Replace(v.Say(p.Name + ".problem")) // brackets would end the link
	return "[" + title + "](<" + p.Source.URL() + ">)"
}
