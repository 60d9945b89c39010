package applicants

import (
	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxApplicants = 50_000
	MaxQueries    = 100_000
	MaxScore      = 100_000 // of an applicant, and of a query
)

// BadScore is the fault of an entry whose score, Got, is not from Least to Want.
const BadScore games.Kind = "applicants.bad_score"

const (
	applicantForm = "cpp|java|python backend|frontend junior|senior chicken|pizza N"
	queryForm     = "cpp|java|python|- and backend|frontend|- and junior|senior|- and chicken|pizza|- N"
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := check("info", in.Info, MaxApplicants, parseApplicant, applicantForm); err != nil {
		return err
	}
	return check("query", in.Query, MaxQueries, parseQuery, queryForm)
}

func check(argument string, texts []string, most int, read func(string) (entry, bool), form string) error {
	if err := limit.Of(argument).Entries(len(texts), 1, most); err != nil {
		return err
	}
	for i, text := range texts {
		parsed, ok := read(text)
		if !ok {
			return limit.Of(argument, i).Misshapen(text, form)
		}
		if parsed.score < 1 || parsed.score > MaxScore {
			fault := games.InputError{Kind: BadScore, Got: parsed.score, Least: 1, Want: MaxScore}
			return limit.Of(argument, i).Broken(fault)
		}
	}
	return nil
}
