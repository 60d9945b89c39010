package calc_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games"
)

func TestEveryExampleIsSolvedWithoutNamingItsPuzzle(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Bare = true
		v := r.App.Router.Catalogue.In(r.Language)
		for _, game := range puzzles.All() {
			for _, example := range game.Examples {
				input, err := puzzle.InputOf(game, example.Input)
				if err != nil {
					t.Fatal(err)
				}
				r.Posts = nil
				meant := func(reply string) string {
					if strings.Contains(reply, r.Say("solve.which")) {
						return r.Press("ann", puzzle.Title(v, game.Name))
					}
					return reply
				}
				bare := meant(r.Command("ann", "solve", example.Input, "answer", string(example.Answer)))
				named := strings.Join(puzzle.ArgumentLines(game.Signature, input), "\n")
				r.Has(bare, game.Link(v), "✅")
				r.Has(meant(r.Apply("ann", "Solve puzzle", named)), game.Link(v), input.Explain(v).Answer)
				r.Has(r.Press("ann", r.Say("hint.button")), r.Say(game.Name+".hint.notice"))
			}
		}
	})
}

func TestAPuzzleIsNamedByNumberTitleOrLink(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, name := range []string{
		"cache", "17680", "CACHE", "캐시", "🗄️ Cache · 17680",
		"https://school.programmers.co.kr/learn/courses/30/lessons/17680?language=java",
	} {
		r.Has(r.Command("ann", "solve", `1 ["a","A"]`, "puzzle", name), "Total cost: 6")
		r.Has(r.Command("ann", "help", name), "**Cache**")
		for command, option := range map[string]string{"solve": "puzzle", "check": "game", "help": "game"} {
			if got := r.Suggest(command, option, name); len(got) != 1 || got[0].Value != "cache" {
				t.Errorf("/%s suggests %v for %q", command, got, name)
			}
		}
	}
	if got := r.Suggest("solve", "puzzle", ""); len(got) != min(len(puzzles.All()), chat.MostChoices) {
		t.Errorf("it suggests %d puzzles at first", len(got))
	}
	r.Has(r.Command("ann", "solve", "1", "puzzle", "@everyone"), "I know no puzzle called `@everyone`")
	r.Has(r.Command("ann", "solve", "1", "puzzle", "1768"), "cache", "dart", "Which do you mean?")
	r.Has(r.Command("ann", "solve", `31 ["a"]`, "puzzle", "cache"), "“Cache”", "`cacheSize` is 31", "puzzle:cache")
}

func TestAnAnswerLeadsToCheck(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "solve", `1 ["a"]`)
	r.Press("bo", "Check my solution")
	r.Press("bo", "Python")
	last := r.Posts[len(r.Posts)-1]
	if last.Files[0].Name != "check-cache.py" || !slices.Contains(r.Posts, r.Board()) || r.Board().Rows == nil {
		t.Errorf("got %+v, below %+v", last, r.Board())
	}
	r.Has(r.Board().Text, "Total cost: 5")
}

func TestAMessagesFileIsRead(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	apply := func(file string, err error) string {
		read := func(context.Context) (string, error) { return file, err }
		files := []chat.Upload{{Name: "photo.png"}, {MayBeText: true, Read: read}}
		request := chat.Request{Kind: chat.Typed, Command: "Solve puzzle", Value: "why is this wrong?", Files: files}
		return r.Deliver(r.App, bottest.Pending{Request: r.Request("ann", request)})
	}
	r.Has(apply("solution(1, ["+strings.Repeat(`"a", `, 99_999)+`"a"])`, nil), "Total cost: 100004")
	r.Has(apply(strings.Repeat("# a line\n", 9000)+`solution("1S2D*3T")`, nil), "Total: 37")
	r.Has(apply("", chat.Refuse("file.too_large")), "over 1 MiB")
}

func TestOneTextIsAboutOnePuzzle(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for text, want := range map[string][]string{
		"numbers = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\nhand = 'left'\nprint(solution(numbers, hand))":    {"LRRRRRRRRRR"},
		"board = [[0,0,0],[0,0,0],[0,0,0]]\n'''\nboard = [[0,1,1],[0,0,1],[1,0,0]]'''\nsolution(board)": {"900", "![0,1,1]"},
		"board = [[0,0,0],[0,0,0],[0,0,0]]\n# board = [[0,1,1],[0,0,1],[1,0,0]]\nsolution(board)":       {"900", "![0,1,1]"},
		"def solution(expression):\n    return 0\nprint(solution('2*3'))":                               {"/67257"},
		"A limit of 5, 7 won.\nusers\temoticons\n[[20, 3000]]\t[2000]":                                  {"/150368"},

		"1S2D*3T\n5 [2,1,1,1,0,0,0,0,0,0,0]": {r.Say("solve.which")},
	} {
		r.Has(r.Apply("ann", "Solve puzzle", text), append(want, "!cases")...)
	}
	r.Has(r.Command("ann", "cards", "[3,6,7,2,1,10,5,9,8,12,11,4] coin = 4, 13"), "!❌")
}

func TestANameAloneOpensItsPuzzle(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	const link = "https://school.programmers.co.kr/learn/courses/30/lessons/17680"
	for _, name := range []string{"cache", "17680", "캐시", link} {
		r.Has(r.Command("ann", "solve", name), r.Say("cache.rules"))
	}
	r.Has(r.Command("ann", "solve", "https://school.programmers.co.kr/learn/courses/30/lessons/1"), "I know no puzzle")
	r.Has(r.Command("ann", "solve", "cache", "puzzle", "newid"), "/72410")
	if len(r.Posts) != 6 || r.Board() != r.Posts[5] {
		t.Error("a name is answered in public")
	}
}

func TestSolvingStopsWhenTheRequestsTimeIsUp(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	request := r.Request("ann", chat.Request{Options: map[string]string{"input": "1S2D3T 1S1S1S"}})
	request.Voice = r.App.Catalogue.In(r.Language)
	if _, err := r.App.Router.Commands[0].Handle(ctx, &request); err == nil || !strings.Contains(err.Error(), "too_long") {
		t.Errorf("got %v", err)
	}
}

func TestARefusalNamesAPuzzleOnlyIfThatIsNoGuess(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	const keypad, none = `[1,3,4,15] "left"`, "I found no puzzle"
	padding := func(count int) string { return strings.Repeat("y", count-1) + " " }
	for text, want := range map[string]string{
		padding(len(keypad)) + keypad:                      "“Keypad”",
		padding(len(keypad)+1) + keypad:                    none,
		padding(99) + `solution([1,3,4,15], "left")`:       "“Keypad”",
		padding(99) + `numbers = [15]; hand = "left"`:      "“Keypad”",
		`[[0,0],[0,7]]`:                                    none,
		"rows = [[\"09:00 1 IN\"], []]\nsolution(rows[i])": none,
	} {
		r.Has(r.Apply("ann", "Solve puzzle", text), want)
	}
	r.Has(r.Apply("ann", "Solve puzzle", "some info\nnumbers = [1,1,1,1,1,1,1,1,1,1,1]"), "/150367")
	r.Has(r.Command("ann", "solve", "[-1]", "puzzle", "newid"), `"-11"`)
}

func TestOfSeveralPuzzlesThatFitTheEasiestAreOffered(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "solve", `solution("aa") == 2`), r.Say("solve.which"), `solution("aa") == 2`, "!For another")
	r.Has(bottest.Transcribe(r.Newest().Message, true), "[New ID] [Compression]")
	r.Has(r.Press("ann", "Compression"), "✅", "!cases")
}

func TestALooseNotationLeavesAloneWhatIsPartOfAnotherInput(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	row := "[0,0,0,0,0,0,0,0,0,0,0]"
	for text, want := range map[string]string{
		"board = [" + strings.Repeat(row+",", 5) + "[0,0,0,0,0,1,0,0,0,0,0]" + strings.Repeat(","+row, 5) + "]": "!Ryan",
		`"1S2D3X"`:             "/dart",
		`"{{1},{1,2}}"`:        "!could not read",
		`she said "hi" 1S2D3T`: "Total: 32",
	} {
		r.Has(r.Apply("ann", "Solve puzzle", text), want)
	}
	r.Has(r.Command("ann", "solve", "see \"bb\" there\n\"aaa\"", "puzzle", "squeeze"), `"aaa"`, "!cases")
}

func TestALongTextsCasesKeepTheirPlaces(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	text := strings.Repeat("가\n", games.MaxInput/4) + "1S2D3X\n1S2D3T"
	r.Has(r.Command("ann", "dart", text), "2 cases", "`1S2D3X`", strconv.Itoa(games.MaxInput/2+6))
}

func TestTheEasiestOfThePuzzlesThatFitComeFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "solve", "[1,2,3] 3")
	var levels []int
	for _, button := range r.Newest().Rows[0].Buttons {
		levels = append(levels, puzzles.All().Among(bottest.ArgumentsOf(button.Control))[0].Source.Level)
	}
	if !slices.IsSorted(levels) || levels[0] == levels[len(levels)-1] {
		t.Errorf("the levels are %v", levels)
	}
}
