// Package melody finds the song on the radio that a remembered melody is from. It is Programmers problem 17683.
package melody

import (
	"iter"
	"strings"
)

// None is the answer if no song matches.
const None = "(None)"

// Input is the arguments of solution(…). M is the melody.
type Input struct {
	M          string   `json:"m"`
	MusicInfos []string `json:"musicinfos"`
}

// Step is one song. Its notes are one character each, with a sharp as its small letter: C# is c.
type Step struct {
	Title      string
	Start, End int    // in minutes from midnight; an end of 00:00 after a later start is 1440
	Score      string // one pass of the song
	Played     string // the score looped and cut, with a note for each minute on air
	Melody     string // the notes that are sought
	At         int    // the index in Played of the melody's first match, or -1
	TakesLead  bool   // the song matches, and was on air longer than every earlier one that does
	Best       string // the answer so far
}

// Steps plays the songs of a valid input, in the order of the list.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		step := Step{Melody: oneCharacterEach(in.M), Best: None}
		longest := 0
		for _, text := range in.MusicInfos {
			s, _ := parse(text)
			minutes := s.end - s.start
			step.Title = s.title
			step.Start, step.End = s.start, s.end
			step.Score = oneCharacterEach(s.score)
			step.Played = strings.Repeat(step.Score, minutes/len(step.Score)+1)[:minutes]
			step.At = strings.Index(step.Played, step.Melody)
			step.TakesLead = step.At >= 0 && minutes > longest
			if step.TakesLead {
				step.Best = s.title
				longest = minutes
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the title of the first of the longest-played songs that match in a valid input, or None.
func Solve(in Input) string {
	best := None
	for step := range Steps(in) {
		best = step.Best
	}
	return best
}

// oneCharacterEach makes a note as long as a minute, and keeps C from matching half of C#.
func oneCharacterEach(written string) string {
	notes := make([]byte, 0, len(written))
	for _, character := range []byte(written) {
		if character == '#' {
			notes[len(notes)-1] += 'a' - 'A'
		} else {
			notes = append(notes, character)
		}
	}
	return string(notes)
}
