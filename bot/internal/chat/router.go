package chat

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/repaint"
)

const (
	deferAfter  = 1500 * time.Millisecond // half of Discord's 3 s, leaving room for a retry
	formTimeout = 1200 * time.Millisecond
	workTimeout = 10 * time.Second
)

// Outcome is how a request ended.
type Outcome string

// The outcomes.
const (
	Answered    Outcome = "ok"
	Refused     Outcome = "refused"
	Limited     Outcome = "limited"
	Failed      Outcome = "error"
	Panicked    Outcome = "panic"
	Undelivered Outcome = "undelivered"
	Dropped     Outcome = "dropped" // unserved, as it had waited too long
)

// Router is the one place that limits, defers, recovers, logs, and turns errors into words.
type Router struct {
	Commands  []Command
	Routes    Routes
	Catalogue *locale.Catalogue
	Limiter   *Limiter
	Log       *slog.Logger
	// Apology returns the catalogue key that tells a person of a fault.
	Apology func(err error) string
	// Observe is told of each request, with the time to its answer.
	Observe func(name string, outcome Outcome, took time.Duration)
	// Refresh takes the Refresh of each reply.
	Refresh func(...repaint.Request)
	// See, if set, is shown each request before its handler is.
	See func(*Request)

	givingUp    sync.Once
	makeGivenUp sync.Once
	givenUp     chan struct{}
}

func (ro *Router) hasGivenUp() chan struct{} {
	ro.makeGivenUp.Do(func() { ro.givenUp = make(chan struct{}) })
	return ro.givenUp
}

// GiveUp tells everybody whose answer is deferred that it will not come, as the process is about to end.
func (ro *Router) GiveUp() { ro.givingUp.Do(func() { close(ro.hasGivenUp()) }) }

// target is what the router knows of a request before it runs the handler.
type target struct {
	name      string
	handle    Handler
	private   bool
	deferable bool
}

// Serve answers a request, whatever its handler does.
func (ro *Router) Serve(ctx context.Context, r *Request, responder Responder) {
	if r.Received.IsZero() {
		r.Received = time.Now()
	}
	r.Voice = ro.Catalogue.In(r.Language)
	r.Language = r.Voice.Language
	if ro.See != nil {
		ro.See(r)
	}
	to := ro.find(r)
	stopDeferring := ro.deferIfSlow(ctx, r, to, responder)
	reply, outcome := ro.answer(ctx, r, to)
	stopDeferring()

	landed, err := ro.send(ctx, r, reply, responder)
	if err != nil {
		outcome = Undelivered
		ro.Log.Warn("an answer was not delivered", "request", to.name, "error", err)
	}
	took := time.Since(r.Received)
	ro.Observe(to.name, outcome, took)
	ro.Log.LogAttrs(ctx, slog.LevelDebug, "answered",
		slog.String("request", to.name), slog.String("outcome", string(outcome)), slog.Duration("took", took))
	if reply.IfLost != nil && err != nil && !errors.Is(err, ErrRejected) {
		Guard(ro.Log, to.name, func() { reply.IfLost(ctx) })
	}
	if len(reply.Refresh) > 0 {
		// Before After, which may hold one of these subjects until it knows that the answer has shown it.
		ro.Refresh(reply.Refresh...)
	}
	if reply.After != nil {
		Guard(ro.Log, to.name, func() { reply.After(ctx, landed) })
	}
	if reply.Later != nil {
		Guard(ro.Log, to.name, func() { ro.goOn(ctx, reply, landed) })
	}
}

func (ro *Router) goOn(ctx context.Context, reply Reply, landed Address) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		select {
		case <-ro.hasGivenUp():
			cancel()
		case <-ctx.Done():
		}
	}()
	reply.Later(ctx, landed)
}

// send gives as much of the reply as will be taken, and at last an apology.
// The address is zero unless the reply itself landed.
func (ro *Router) send(ctx context.Context, r *Request, reply Reply, responder Responder) (landed Address, err error) {
	filesLost := ""
	if len(reply.Message.Files) > 0 {
		filesLost = r.Say("error.files_lost")
	}
	reply.Notice = Shown(reply.Notice)
	if reply.Leaves != nil {
		reply.Leaves.Text = Shown(reply.Leaves.Text)
	}
	err = Deliver(reply.Message, filesLost, ro.Log, func(m Message) (err error) {
		reply.Message = m
		landed, err = responder.Send(ctx, reply)
		return err
	})
	if errors.Is(err, ErrRejected) && r.Kind != Typing {
		_, failure := responder.Send(ctx, Private(r.Say("error.rejected")))
		err = errors.Join(err, failure)
	}
	return landed, err
}

func (ro *Router) find(r *Request) target {
	if route, known := ro.Routes[r.Control.Route()]; known {
		return target{name: r.Control.Route(), handle: route.Handle, deferable: !holds(route.OpensForm, r)}
	}
	if i := slices.IndexFunc(ro.Commands, func(c Command) bool { return c.Name == r.Command }); i >= 0 {
		c := ro.Commands[i]
		focused := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == r.Focused && o.Suggest != nil })
		switch {
		case r.Kind == Typed:
			return target{"/" + c.Name, c.Handle, holds(c.Private, r), !holds(c.OpensForm, r)}
		case r.Kind == Typing && focused >= 0:
			return target{name: "suggest", handle: c.Options[focused].Suggest}
		}
	}
	return target{
		name: "unknown", handle: func(context.Context, *Request) (Reply, error) { return Reply{}, ErrUnknownControl },
	}
}

// MayDefer reports whether a slow answer to a request is deferred. That answer can then be no form.
func (ro *Router) MayDefer(r *Request) bool { return ro.find(r).deferable }

// deferIfSlow returns a function that calls the deferral off, or waits until it has been sent.
func (ro *Router) deferIfSlow(ctx context.Context, r *Request, to target, responder Responder) (stop func()) {
	if !to.deferable {
		return func() {}
	}
	handled := make(chan struct{})
	done := make(chan struct{})
	timer := time.AfterFunc(deferAfter-time.Since(r.Received), func() {
		defer close(done)
		if err := responder.Defer(ctx, to.private); err != nil {
			ro.Log.Warn("a deferral was not delivered", "request", to.name, "error", err)
		}
		select {
		case <-handled:
		case <-ro.hasGivenUp():
			// It is as private as the deferral, so that one call ends the "thinking".
			apology := Reply{Message: Message{Text: r.Say("error.stopping"), Private: to.private || r.Kind != Typed}}
			if _, err := responder.Send(ctx, apology); err != nil {
				ro.Log.Warn("a deferred answer was not finished", "request", to.name, "error", err)
			}
		}
	})
	return func() {
		close(handled)
		if !timer.Stop() {
			<-done
		}
	}
}

func (ro *Router) answer(ctx context.Context, r *Request, to target) (Reply, Outcome) {
	if r.Kind != Typing && !ro.Limiter.allow(r.Person.ID) {
		return Private(r.Say("error.rate_limit", "count", ro.Limiter.perMinute)), Limited
	}
	timeout := workTimeout
	if !to.deferable {
		timeout = formTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	var reply Reply
	var err error
	if !Guard(ro.Log, to.name, func() { reply, err = to.handle(ctx, r) }) {
		return Private(r.Say("error.panic")), Panicked
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return Private(r.Say(refusal.Key, refusal.Args...)), Refused
	} else if err != nil {
		ro.Log.Error("a request failed", "request", to.name, "error", err)
		return Private(r.Say(ro.Apology(err))), Failed
	}
	reply.Message.Private = reply.Message.Private || to.private && reply.Leaves == nil
	return reply, Answered
}

// Guard runs work, and reports false if it panicked, which it logs.
func Guard(log *slog.Logger, name string, work func()) (finished bool) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("panic", "in", name, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
	}()
	work()
	return true
}
