package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

const (
	codeUnknownChannel     = 10003
	codeUnknownMessage     = 10008
	codeUnknownWebhook     = 10015
	codeUnknownInteraction = 10062
	codeAnsweredTwice      = 40060
	codeBlocked            = 40333 // by Cloudflare
	codeMissingAccess      = 50001
	codeMissingPermissions = 50013
	codeExpiredToken       = 50027
	codeThreadArchived     = 50083 // a new post wakes it
	codeThreadLocked       = 160005
	codeAutoMod            = 200000
)

// ErrBanned reports that Discord turns away every call from this address.
var ErrBanned = errors.New("this address is banned by Discord")

// limit is what a 429 covers.
type limit int

const (
	noLimit limit = iota
	routeLimit
	globalLimit
	banLimit
)

// failure is why a call failed. It never holds the URL, and so no token.
type failure struct {
	call         string
	status, code int // status is 0 if Discord gave no answer
	cause        string
	fields       []string // what was wrong with each field of the body
	limit        limit
	retryAfter   time.Duration
	turnedAway   bool // the call certainly had no effect
}

// broken describes a call that got no answer.
func broken(err error) *failure {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	op, isOp := errors.AsType[*net.OpError](err)
	return &failure{cause: err.Error(), turnedAway: isOp && op.Op == "dial"}
}

// refused describes an answer that is no success. Its body may be Cloudflare's, and no JSON.
func refused(response *http.Response, body []byte) *failure {
	var said struct {
		Code       int
		Message    string
		RetryAfter *float64 `json:"retry_after"`
		Global     bool
		Errors     json.RawMessage
	}
	_ = json.Unmarshal(body, &said)
	status := response.StatusCode
	f := &failure{
		status: status, code: said.Code, cause: cmp.Or(said.Message, http.StatusText(status)),
		fields:     fieldErrors("", said.Errors),
		turnedAway: status < http.StatusInternalServerError || status == http.StatusServiceUnavailable,
	}
	seconds, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	if status != http.StatusTooManyRequests {
		return f
	}
	const longestLimit = 60 // seconds; Discord's own global limit is over within one
	switch {
	case said.RetryAfter == nil:
		f.limit = banLimit
		seconds = cmp.Or(seconds, longestLimit)
	case said.Global && max(seconds, *said.RetryAfter) > longestLimit:
		f.limit = banLimit
	case said.Global:
		f.limit = globalLimit
	default:
		f.limit = routeLimit
	}
	if said.RetryAfter != nil && *said.RetryAfter > seconds-1 { // the header is only that, rounded up
		seconds = *said.RetryAfter
	}
	f.retryAfter = time.Duration(seconds * float64(time.Second))
	return f
}

// fieldErrors flattens Discord's tree of errors into lines such as "data.components.0: Must be 80 or fewer in length."
func fieldErrors(path string, tree json.RawMessage) (lines []string) {
	var branches map[string]json.RawMessage
	if json.Unmarshal(tree, &branches) != nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(branches)) {
		var leaves []struct{ Message string }
		if name != "_errors" || json.Unmarshal(branches[name], &leaves) != nil {
			lines = append(lines, fieldErrors(strings.TrimPrefix(path+"."+name, "."), branches[name])...)
		}
		for _, leaf := range leaves {
			lines = append(lines, cmp.Or(path, "body")+": "+leaf.Message)
		}
	}
	return lines
}

func (f *failure) temporary() bool {
	return f.status == 0 || f.status == http.StatusTooManyRequests || f.status >= http.StatusInternalServerError ||
		f.code == codeBlocked
}

// Is tells the rest of the bot what trying again would come to. Only one of Discord's own codes is final:
// a bare 401, 403 or 404 may be a proxy's, or the bot token's, and says nothing about the message or its channel.
func (f *failure) Is(target error) bool {
	isDeleted := f.code == codeUnknownMessage || f.code == codeThreadArchived
	isGone := isDeleted || slices.Contains([]int{
		codeUnknownChannel, codeMissingAccess, codeMissingPermissions, codeThreadLocked,
		codeUnknownWebhook, codeUnknownInteraction, codeExpiredToken,
	}, f.code)
	isBare := f.code == 0 &&
		slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}, f.status)
	switch target {
	case ErrBanned:
		return f.limit == banLimit
	case chat.ErrNotSent:
		return f.turnedAway
	case chat.ErrDeleted:
		return isDeleted
	case chat.ErrGone:
		return isGone
	case chat.ErrRejected: // the missing permission may be only that to attach files
		return f.code == codeMissingPermissions || !isGone && !isBare && !f.temporary() && f.code != codeAnsweredTwice
	}
	return target == chat.ErrModerated && f.code == codeAutoMod
}

func (f *failure) Error() string {
	text := fmt.Sprintf("Discord answered %d: %s (code %d)", f.status, f.cause, f.code)
	switch {
	case f.status == 0:
		text = "cannot reach Discord: " + f.cause
	case f.limit == banLimit:
		text = fmt.Sprintf("%v for another %v", ErrBanned, f.retryAfter.Round(time.Second))
	case f.limit != noLimit:
		text = fmt.Sprintf("%s (429, for %v)", f.cause, f.retryAfter.Round(time.Millisecond))
	case f.code == codeAnsweredTwice:
		text = "Discord had an answer already; is a second copy of the bot on the gateway?"
	}
	return strings.Join(append([]string{strings.TrimPrefix(f.call+": "+text, ": ")}, f.fields...), "; ")
}
