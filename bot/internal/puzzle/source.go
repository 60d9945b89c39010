package puzzle

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Source is where a puzzle comes from, and what it practises.
type Source struct {
	Number int // on Programmers
	Test   Test
	Level  int
	// Techniques has the chief one first.
	Techniques []Technique
	// HasEfficiencyTest is set if the judge also times solutions, against limits far below ten seconds.
	HasEfficiencyTest bool
}

// Technique is a method that learners search for. Its words are under "technique.TECHNIQUE".
// Posted messages hold these values.
type Technique string

// Techniques lists them all. With the levels, they fill one menu.
func Techniques() []Technique {
	return []Technique{
		"simulation", "strings", "hash", "sorting", "stacks", "search", "recursion", "greedy", "binary_search",
		"two_pointers", "prefix_sums", "bfs_dfs", "shortest_path", "dp", "trees", "union_find", "bits", "maths",
	}
}

// Title names a technique.
func (t Technique) Title(v *locale.Voice) string { return v.Say("technique." + string(t)) }

// TechniqueTitles names a puzzle's techniques.
func (s Source) TechniqueTitles(v *locale.Voice) string {
	titles := make([]string, len(s.Techniques))
	for i, technique := range s.Techniques {
		titles[i] = technique.Title(v)
	}
	return strings.Join(titles, ", ")
}

// LevelTitle names a puzzle's level.
func (s Source) LevelTitle(v *locale.Voice) string { return v.Say("puzzle.level", "level", s.Level) }

// Describe names a puzzle's level and test. Its techniques would give a hint away.
func (s Source) Describe(v *locale.Voice) string { return s.LevelTitle(v) + " · " + s.Test.Title(v) }

// URL is the problem's page.
func (s Source) URL() string {
	return "https://school.programmers.co.kr/learn/courses/30/lessons/" + strconv.Itoa(s.Number)
}

// Link names the problem as the judge does, and leads to it. The angle brackets keep Discord from showing a preview.
func (p Puzzle) Link(v *locale.Voice) string {
	title := strings.NewReplacer("[", "(", "]", ")").Replace(v.Say(p.Name + ".problem")) // brackets would end the link
	return "[" + title + "](<" + p.Source.URL() + ">)"
}
