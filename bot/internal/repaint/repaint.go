// Package repaint names the messages that a change has left behind.
// What stores a thing says so, and chat/live edits them.
package repaint

import (
	"strings"
	"time"
)

// Subject names what a message shows, as "KIND:ID".
type Subject string

// Kind is the part before the colon.
func (s Subject) Kind() string {
	kind, _, _ := strings.Cut(string(s), ":")
	return kind
}

// ID is the part after it.
func (s Subject) ID() string { return strings.TrimPrefix(string(s), s.Kind()+":") }

// Urgency is how soon a message is needed. Each has editors of its own, so none holds up another.
type Urgency int

// The urgencies.
const (
	Slow   Urgency = iota // nobody is watching
	Live                  // people are watching, and can play on without it
	Hiding                // a clock stands until it shows
)

// Request asks for a subject's messages to be brought up to date.
type Request struct {
	Subject Subject
	Urgency Urgency
}

// AnswerTime is longer than an answer takes to land, if it ever does.
const AnswerTime = 3 * time.Second
