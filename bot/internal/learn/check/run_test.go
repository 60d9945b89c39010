package check_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/sandbox"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const rightCache = `def solution(cacheSize, cities):
    kept, time = [], 0
    for city in cities:
        city = city.lower()
        time += 1 if city in kept else 5
        kept = ([k for k in kept if k != city] + [city])[-cacheSize:] if cacheSize else []
    return time
`

func wrongCache() string { return strings.Replace(rightCache, ".lower()", "", 1) }

// withSmallInputs spares a test the second that a pass spends on the largest.
func withSmallInputs(o *app.Options) {
	o.Puzzles = func(pool *picture.Pool) puzzle.List {
		all := puzzles.DrawnWith(pool)
		for _, p := range all {
			p.Coach.Stages = p.Coach.Stages[:p.Coach.Quick]
		}
		return all
	}
}

func running(t *testing.T, changes ...func(*app.Options)) *bottest.Room {
	t.Helper()
	need(t, ".py")
	r := bottest.NewRoom(t, append(changes, bottest.WithRuns)...)
	r.IsInServer = true
	return r
}

func TestGoldenVerdicts(t *testing.T) {
	t.Parallel()
	for _, language := range []locale.Language{locale.English, "ko"} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			r := running(t)
			r.Language = language
			r.Upload("ann", "a.py", wrongCache())
			r.Press("ann", r.Say("check.ask.with_code"))
			r.Fill("ann", "why?\n# @everyone")
			r.Press("bo", r.Say("check.working"))
			r.Upload("ann", "a.py", strings.Replace(rightCache, "city.lower()", "city.lower() if cacheSize else [][0]", 1))
			r.Press("ann", r.Say("check.try_again"))
			r.Fill("ann", rightCache)
			r.Press("ann", r.Say("check.share"))
			r.Upload("ann", "a.py", "def solution(cacheSize, cities):\n    pass")
			r.Upload("ann", "a.py", "def solution(cacheSize, cities):\n    return [][0]")
			r.Upload("ann", "a.kt", "fun solution(cacheSize: Int)", "game", "dart")
			r.Options.Runs.CaseTime = 500 * time.Millisecond
			r.Upload("ann", "a.py", strings.Replace(rightCache, "    for", "    while len(cities) > 5000: pass\n    for", 1))
			measured := regexp.MustCompile(`\d+ ?ms|Python \d[\d.]*`)
			golden.Text(t, "testdata/verdicts."+string(language)+".txt", measured.ReplaceAllString(r.Log.String(), "…"))
		})
	}
}

func TestEachWayInGivesAPrivateVerdict(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	file := chat.File{Name: "a.py", Data: []byte(wrongCache())}
	for _, handIn := range []func(){
		func() { r.Apply("ann", "Check solution", "why?\n```py\n"+wrongCache()+"```") },
		func() {
			r.Command("ann", "check")
			r.Fill("ann", "", file)
		},
		func() {
			r.Command("ann", "help", "cache")
			r.Press("ann", "Check my solution")
			r.Fill("ann", strings.ReplaceAll(wrongCache(), "cities", "names"))
		},
	} {
		handIn()
		verdict := r.Newest()
		r.Has(verdict.Text, "❌", r.Say("mistake.cache.case_sensitive.name"))
		if verdict.Only == "" || verdict.Files[0].Name != "solution.py" {
			t.Errorf("the verdict is %+v", verdict)
		}
	}
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "case_sensitive", "!kept")
}

func TestADoubtIsSettledWithoutPastingAgain(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	renamed := strings.Replace(wrongCache(), "def solution(", "solution = lambda a, b: f(a, b)\ndef f(", 1)
	r.Has(r.Apply("ann", "Check solution", renamed), "Which puzzle")
	r.Press("ann", r.Say("puzzle.page.on"))
	r.Press("ann", r.Say("puzzle.page.back"))
	r.Has(r.Press("ann", "17680"), "Which language")
	r.Press("ann", "Python")
	r.Has(r.Posts[0].Text, r.Say("mistake.cache.case_sensitive.name"))
}

func TestOnlyOnesOwnCodeCounts(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	r.Command("ann", "study", "cache")
	r.Press("ann", "Join")
	borrowed := chat.Request{Kind: chat.Typed, Command: "Check solution", Value: rightCache, Named: r.Person("bo")}
	r.Deliver(r.App, bottest.Pending{Request: r.Request("ann", borrowed)})
	r.Has(r.Newest().Text, "✅", r.Say("check.borrowed"))
	r.Has(r.Press("ann", "Try again"), rightCache)
	r.Fill("ann", rightCache)
	r.Has(r.Board().Text, "⬜ ann")
	r.PressPublic("ann", "study.button.check")
	r.Fill("ann", rightCache)
	r.Has(r.Board().Text, "✅ ann")
}

func TestNothingIsSharedFromARunningMockTest(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	r.Upload("ann", "a.py", rightCache)
	share := r.Find("ann", "Share my solution")
	r.Command("bo", "study", "cache", "minutes", "30")
	r.Press("ann", "Join")
	r.Press("ann", "Begin")
	r.Has(r.Use("ann", share), r.Say("check.share.secret"))
	for _, code := range []string{rightCache, wrongCache()} {
		r.Upload("ann", "a.py", code)
		r.Has(bottest.Transcribe(r.Newest().Message, true), "[Try again]", "!Share", "!Ask")
	}
}

func TestNothingIsOfferedToTheGroupWhereRepliesMustBePrivate(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	for _, code := range []string{rightCache, wrongCache()} {
		request := chat.Request{Kind: chat.Typed, Command: "check", IsForcedPrivate: true}
		request.Files = chat.UploadsOf([]chat.File{{Name: "a.py", Data: []byte(code)}})
		r.Deliver(r.App, bottest.Pending{Request: r.Request("ann", request)})
		r.Has(bottest.Transcribe(r.Newest().Message, true), "[Try again]", "!Share", "!Ask")
	}
}

func TestWhatASolutionSaysStaysShortText(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	for _, body := range []string{"return SHOUT", "raise Exception(SHOUT)", "os.write(2, SHOUT.encode()); os._exit(1)"} {
		code := "import os\nSHOUT = 'a```@everyone\\n' * 9000\ndef solution(cacheSize, cities):\n    " + body
		r.Has(r.Upload("ann", "a.py", code), "❌", "a'''@everyone", "!`@everyone")
	}
}

func TestACheckThatCannotFinishSaysSo(t *testing.T) {
	t.Parallel()
	r := running(t, withSmallInputs)
	r.Options.Runs.CheckTime = 0
	r.Has(r.Upload("ann", "a.py", rightCache), "Too slow to finish")
	r.Options.Runs.CheckTime = time.Minute
	ticket, _ := r.Options.Runs.Line.Join(r.Person("bo").ID)
	r.Has(r.Upload("bo", "a.py", wrongCache()), "Another check of yours")
	r.App.Router.GiveUp()
	r.Has(r.Upload("ann", "a.py", wrongCache()), "I am restarting")
	r.Has(r.Log.String(), "number 1 in line")
	ticket.Leave()
	r.Restart(0)
	r.Press("ann", "Run again")
	r.Has(r.Newest().Text, r.Say("mistake.cache.case_sensitive.name"))
}

func TestWithoutASandboxCodeGetsTheReasonAndASnippet(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Upload("ann", "a.py", rightCache), r.Say("check.not_run.off"), "Cache", "starshot/")
	r.Has(r.Newest().Files[0].Name, "check-cache.py")
}

// BenchmarkAVerdict times the same file through bot check and through the sandbox, in turn.
func BenchmarkAVerdict(b *testing.B) {
	place, err := sandbox.New(b.Context())
	if err != nil {
		b.Skip(err)
	}
	for _, language := range runner.Languages() {
		right, _ := os.ReadFile("testdata/languages/cache" + language.Extension())
		wrong := strings.NewReplacer(".lower()", "", ".toLowerCase()", "", "c |= 32", "c = c").Replace(string(right))
		for name, code := range map[string]string{"pass": string(right), "failure": wrong} {
			b.Run(string(language)+"/"+name, func(b *testing.B) {
				r := bottest.NewRoom(b, func(o *app.Options) { o.Runs = check.NewRuns(place, 1, o.Now) })
				path := filepath.Join(b.TempDir(), "a"+language.Extension())
				terminal := check.Terminal{
					Puzzle: "cache", File: path, Timeout: 10 * time.Second, Budget: check.Budget, Out: io.Discard,
				}
				var direct, sandboxed time.Duration
				for b.Loop() {
					start := time.Now()
					err := os.WriteFile(path, []byte(code), 0o600)
					if passed, unrun := terminal.Run(b.Context(), puzzles.All()); passed != (name == "pass") {
						b.Fatal(err, unrun)
					}
					direct += time.Since(start)
					start = time.Now()
					r.Has(r.Upload("ann", path, code, "game", "cache"), map[string]string{"pass": "✅", "failure": "Likely"}[name])
					sandboxed += time.Since(start)
				}
				b.ReportMetric(sandboxed.Seconds()/float64(b.N), "s/verdict")
				b.ReportMetric(float64(sandboxed)/float64(direct), "×bot-check")
			})
		}
	}
}

func TestOnlyARequestThatMayOpenAFormIsNeverDeferred(t *testing.T) {
	t.Parallel()
	file := chat.UploadsOf([]chat.File{{Name: "solution.py"}})
	runs, runsNone := bottest.NewRoom(t, bottest.WithRuns), bottest.NewRoom(t)
	for i, c := range []struct {
		request   chat.Request
		opensForm bool
	}{
		{chat.Request{Kind: chat.Typed, Command: "check"}, true},
		{chat.Request{Kind: chat.Typed, Command: "check", Files: file}, false},
		{chat.Request{Control: chat.NewControl("check")}, true},
		{chat.Request{Control: chat.NewControl("check_choice")}, true},
		{chat.Request{Control: chat.NewControl("check_choice"), SourceFiles: file}, false},
	} {
		if runs.App.Router.MayDefer(&c.request) == c.opensForm || !runsNone.App.Router.MayDefer(&c.request) {
			t.Errorf("row %d is deferred wrongly", i)
		}
	}
}
