package puzzle

import (
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

// Test is one of Kakao's hiring tests.
type Test struct {
	Year int
	Kind TestKind
	// Round is 0 unless several rounds of the year are known.
	Round int
	// Numbers are its problems on Programmers, in its order.
	Numbers []int
	// Minutes is its length, and PassMark how many problems passed it. Each is 0 where it is not known.
	Minutes, PassMark int
}

// TestKind is what a test hires for. Its words are under "test.KIND".
type TestKind string

const (
	recruitment      TestKind = "blind"
	internship       TestKind = "intern"
	winterInternship TestKind = "winter"
)

// Tests lists them, the oldest first. The pass marks are from Kakao's own commentaries,
// and the later lengths from candidates' accounts.
func Tests() []Test {
	return []Test{
		{2018, recruitment, 1, []int{17681, 17682, 17680, 17678, 17677, 17679, 17676}, 300, 4},
		{2018, recruitment, 3, []int{17687, 17684, 17686, 17683, 17685}, 240, 3},
		{2019, recruitment, 0, []int{42888, 42889, 42890, 42891, 42892, 42893, 42894}, 0, 0},
		{2019, winterInternship, 0, []int{64061, 64065, 64064, 64063, 64062}, 0, 0},
		{2020, recruitment, 0, []int{60057, 60058, 60059, 60060, 60061, 60062, 60063}, 0, 0},
		{2020, internship, 0, []int{67256, 67257, 67258, 67259, 67260}, 240, 0},
		{2021, recruitment, 0, []int{72410, 72411, 72412, 72413, 72414, 72415, 72416}, 300, 0},
		{2021, internship, 0, []int{81301, 81302, 81303, 81304, 81305}, 240, 0},
		{2022, recruitment, 0, []int{92334, 92335, 92341, 92342, 92343, 92344, 92345}, 300, 0},
		{2022, internship, 0, []int{118666, 118667, 118668, 118669, 118670}, 300, 0},
		{2023, recruitment, 0, []int{150370, 150369, 150368, 150367, 150366, 150365, 150364}, 300, 0},
		{2024, winterInternship, 0, []int{258712, 258711, 258709, 258707, 258705}, 300, 0},
	}
}

// TestOf returns the test that has a problem, or the zero Test.
func TestOf(number int) Test {
	for _, test := range Tests() {
		if slices.Contains(test.Numbers, number) {
			return test
		}
	}
	return Test{}
}

// Key is the same in every language. It is stored, and posted messages hold it.
func (t Test) Key() string { return fmt.Sprint(t.Year, t.Kind, t.Round) }

// Title names the test.
func (t Test) Title(v *locale.Voice) string {
	title := v.Say("test."+string(t.Kind), "year", t.Year)
	if t.Round > 0 {
		return v.Say("test.round", "test", title, "round", t.Round)
	}
	return title
}
