package quiz

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games"
)

func TestTheNewsHasTheThreeTrapsThatCaughtMost(t *testing.T) {
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	question := Question{Choices: [choiceCount]choice{1: {Mistake: "cache.case_sensitive"}}}
	played := sitting{match{&record{
		Seats: 2, Questions: slices.Repeat([]Question{question}, 4),
		Picks: [][]games.Move{{0, 1}, {1, 0}, {0, 1}, {1, 1}},
	}}}
	news := played.News(catalogue.In(locale.English), strconv.Itoa)
	want := []string{"4 caught 0, 1:", "1 caught 1:", "2 caught 0:"}
	if got := regexp.MustCompile(`\d caught [^:]+:`).FindAllString(news, -1); !slices.Equal(got, want) {
		t.Errorf("the news is:\n%s", news)
	}
}

func fourQuestions(seats int) *record {
	return &record{Format: recordFormat, Seats: seats, Questions: slices.Repeat([]Question{{Right: 1}}, 4)}
}

func TestAMoveIsAChoiceOrABlank(t *testing.T) {
	live := fourQuestions(2)
	whole := sitting{match{fourQuestions(2)}}
	const allBlank = 5*5*5*5 - 1
	for move, want := range map[games.Move][2]bool{
		-1: {}, 0: {true, true}, blank: {true, true}, blank + 1: {false, true}, allBlank: {false, true}, allBlank + 1: {},
	} {
		if got := [2]bool{live.Legal(0, move), whole.Legal(0, move)}; got != want {
			t.Errorf("move %d: got %v", move, got)
		}
	}
	whole.Play(map[int]games.Move{0: packed([]games.Move{1, 1, 0, blank})}, nil)
	if whole.Round() != 2 || whole.Legal(0, 0) || whole.record.Legal(0, 0) || whole.Score(0).Points != 20 {
		t.Errorf("after the sitting: %+v", whole.record)
	}
}

func TestADraftHasOnlyChoicesAndNoMoreThanTheQuestions(t *testing.T) {
	for i, c := range []struct {
		keys    []games.Move
		isValid bool
	}{
		{[]games.Move{0, 3, 0, 3}, true}, {[]games.Move{4}, false}, {[]games.Move{-1}, false},
		{make([]games.Move, 5), false},
	} {
		if _, _, isValid := (sitting{match{fourQuestions(1)}}).Compose(c.keys); isValid != c.isValid {
			t.Errorf("row %d: got %v", i, isValid)
		}
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	const question = `{"puzzle":"cache","input":"1 [\"a\"]","right":3}`
	sound := `{"v":1,"seats":2,"questions":[` + question + `],"picks":[[-1,4]],"millis":[[5,6]]}`
	table := New(puzzles.All()).Table
	if _, err := table.LoadMatch([]byte(sound)); err != nil {
		t.Fatal(err)
	}
	for _, damage := range [][2]string{
		{`"v":1`, `"v":2`}, {"[-1,4]", "[-2,4]"}, {"[-1,4]", "[-1,5]"}, {"[-1,4]", "[0]"}, {"[-1,4]", "[0,0],[0,0]"},
		{"[5,6]", "[5]"}, {`"right":3`, `"right":4`}, {`"right":3`, `"right":-1`}, {`"cache"`, `"none"`},
		{question + `],"picks":[[-1,4]`, `],"picks":[`},
	} {
		if _, err := table.LoadMatch([]byte(strings.Replace(sound, damage[0], damage[1], 1))); err == nil {
			t.Errorf("%s is taken for sound", damage[1])
		}
	}
}

func TestAHarderComputerIsRightMoreOften(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for level, want := range map[games.Level]int{games.Easy: 250, games.Normal: 550, games.Hard: 850} {
		right := 0
		for range 1000 {
			if fourQuestions(2).Computer(0, level, random) == 1 {
				right++
			}
		}
		if right < want-50 || right > want+50 {
			t.Errorf("%v is right %d times in 1,000", level, right)
		}
	}
}

func TestOnlySomebodyWhoBeatARivalFoundItAlone(t *testing.T) {
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, picks := range [][]games.Move{{1, 0}, {1, gone}, {1, 1, 0}} {
		played := match{fourQuestions(len(picks))}
		played.Picks = [][]games.Move{picks}
		if news := played.News(catalogue.In(locale.English), strconv.Itoa); (news != "") != (picks[1] == 0) {
			t.Errorf("%v: the news is %q", picks, news)
		}
	}
}

func TestAnswersOfUpToFourColumnsStandOnTheButtons(t *testing.T) {
	for answer, want := range map[puzzle.Answer]string{"1234": "A · 1234", "12345": "A"} {
		if got := (Question{Choices: [choiceCount]choice{{Answer: answer}}}).actions(0)[0].Label; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
