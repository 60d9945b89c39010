package check

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check/line"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const (
	// caseTime is the CPU time for one case, and checkTime the time for all of a check once it runs.
	caseTime, checkTime = 10 * time.Second, 90 * time.Second
	// longestWait leaves time to run and to answer within the 15 minutes for which a private message can be edited.
	longestWait = 12 * time.Minute
)

// Runs says where and how the solutions that people hand in are run.
type Runs struct {
	Place runner.Place
	Line  *line.Line
	// Budget is as for a Search. CaseTime is the CPU time for one case, and CheckTime the time for all.
	Budget, CaseTime, CheckTime time.Duration
	// ShowEvery is how often a check's message may be edited to show its progress. With 0 it never is.
	ShowEvery time.Duration
}

// NewRuns returns the usual settings for a place that has room for so many checks at once.
func NewRuns(place runner.Place, atOnce int, now func() time.Time) *Runs {
	return &Runs{place, line.New(atOnce, now), Budget, caseTime, checkTime, 3 * time.Second}
}

// submission is a solution whose puzzle and language are known.
type submission struct {
	choice
	puzzle puzzle.Puzzle
	code   code
	at     time.Time
}

// ending is how a check ended, as the metrics name it. Those without a verdict have words under "check.ended.".
type ending string

const (
	endedPassed     ending = "passed"
	endedFailed     ending = "failed"
	endedBroken     ending = "broken"
	endedOutOfTime  ending = "out_of_time"
	endedUnstarted  ending = "waited_too_long"
	endedByShutdown ending = "stopped"
	endedByFault    ending = "error"
)

// run is one check, from its place in the line to its verdict.
type run struct {
	*Service
	submission
	r      *chat.Request
	ticket *line.Ticket
	// stage counts the sizes of input that have been begun, and tried the cases.
	stage, tried atomic.Int64
}

// join answers with the submission's place in the line, and checks it later.
func (s *Service) join(r *chat.Request, handedIn submission) (chat.Reply, error) {
	ticket, err := s.Runs.Line.Join(r.Person.ID)
	check := &run{Service: s, submission: handedIn, r: r, ticket: ticket}
	refusal := ""
	switch tooMany, isTooMany := errors.AsType[*line.TooManyError](err); {
	case isTooMany:
		refusal = r.Say("check.wait.too_many", "most", line.MostAnHour, "when", chat.Countdown(tooMany.Until))
	case errors.Is(err, line.ErrFull):
		refusal = r.Say("check.wait.full", "most", line.MostWaiting, "when", chat.Countdown(s.Now().Add(checkTime)))
	case err != nil:
		refusal = r.Say("check.wait.own")
	default:
		return chat.Reply{Message: check.unfinished(check.status()), Later: check.complete}, nil
	}
	return chat.Reply{Message: check.unfinished(refusal)}, nil
}

// unfinished is a message without a verdict. Its button starts the check anew, as is needed if the bot was killed.
func (c *run) unfinished(text string) chat.Message {
	again := chat.Button{Control: chat.ControlOf(choiceRoute, c.choice), Label: c.r.Say("check.run_again"), Emoji: "🔁"}
	return c.withCode(chat.Private(chat.Lines(text, c.subject()), chat.Buttons(again)).Message)
}

func (c *run) withCode(m chat.Message) chat.Message {
	if c.r.CanAttach {
		m.Files = append(m.Files, c.code.file(c.r.Voice, c.Language))
	}
	return m
}

// subject says what the code was taken for, so that a wrong guess is seen.
func (c *run) subject() string {
	return chat.Small(puzzle.Heading(c.r.Voice, c.Puzzle) + " · " + c.r.Say(chat.ChoiceKey(string(c.Language))))
}

func (c *run) status() string {
	if place := c.ticket.Place(); place > 0 {
		return c.r.Say("check.status.waiting", "place", place)
	} else if c.stage.Load() == 0 {
		return c.r.Say("check.status.starting")
	}
	stage, stages := int(c.stage.Load()), len(c.puzzle.Coach.Stages)
	bar := strings.Repeat("▰", stage) + strings.Repeat("▱", stages-stage)
	return c.r.Say("check.status.running", "bar", bar, "count", c.tried.Load())
}

// complete waits for the check's turn, runs it, and edits the verdict into its message.
func (c *run) complete(ctx context.Context, landed chat.Address) {
	defer c.ticket.Leave()
	if landed == (chat.Address{}) {
		return
	}
	stopShowing := c.showProgress(ctx, landed)
	defer stopShowing()
	report, err := c.search(ctx)
	c.ticket.Leave()
	stopShowing()
	const mostToFinish = 5 * time.Second // a shutdown waits for this
	finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), mostToFinish)
	defer cancel()
	message, end := c.conclude(finishing, report, err)
	c.Observe(string(c.Language), string(end), c.Now().Sub(c.at))
	c.deliver(ctx, landed, message)
}

var errWaitedTooLong = errors.New("the check's turn did not come")

func (c *run) search(ctx context.Context) (Report, error) {
	select {
	case <-c.ticket.Turn:
	case <-time.After(longestWait):
		return Report{}, errWaitedTooLong
	case <-ctx.Done():
		return Report{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, c.Runs.CheckTime)
	defer cancel()
	solution := runner.Solution{Language: c.Language, Text: c.code.text}
	loaded, err := runner.Load(ctx, c.Runs.Place, solution, c.puzzle.Signature, c.Runs.CaseTime)
	if err != nil {
		return Report{}, err
	}
	defer loaded.Close()
	search := &Search{Puzzle: c.puzzle, Runner: loaded, Budget: c.Runs.Budget, Now: time.Now}
	search.Progress = func(done, _ int) {
		c.stage.Store(int64(done))
		c.tried.Store(int64(search.tried))
	}
	return search.Chosen(ctx)
}

// showProgress keeps the message's status current. The function that it returns waits for any edit on its way.
func (c *run) showProgress(ctx context.Context, at chat.Address) (stop func()) {
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		ticks := time.Tick(c.Runs.ShowEvery)
		for shown := c.status(); ; {
			select {
			case <-done:
				return
			case <-ticks:
			}
			if status := c.status(); status != shown && c.edit(ctx, at, c.unfinished(status)) == nil {
				shown = status
			}
		}
	})
	return sync.OnceFunc(func() {
		close(done)
		showing.Wait()
	})
}

func (c *run) edit(ctx context.Context, at chat.Address, m chat.Message) error {
	return chat.Deliver(m, c.r.Say("error.files_lost"), c.Log, func(m chat.Message) error {
		return c.Editor.Edit(context.WithoutCancel(ctx), at, m)
	})
}

// deliver outlasts a short outage, since nothing else would bring the verdict.
func (c *run) deliver(ctx context.Context, at chat.Address, m chat.Message) {
	const longestPause = time.Minute
	for pause := time.Second; ; pause *= 2 {
		err := c.edit(ctx, at, m)
		if errors.Is(err, chat.ErrRejected) {
			err = c.edit(ctx, at, chat.Message{Text: c.r.Say("error.rejected")})
		}
		if err == nil || errors.Is(err, chat.ErrGone) {
			return
		} else if pause > longestPause || ctx.Err() != nil {
			c.Log.Warn("a verdict was not delivered", "error", err)
			return
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}
