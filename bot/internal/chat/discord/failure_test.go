package discord

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestOnlyDiscordsOwnCodesAreFinal(t *testing.T) {
	t.Parallel()
	kinds := []error{chat.ErrGone, chat.ErrDeleted, chat.ErrRejected, chat.ErrModerated}
	for answer, want := range map[[2]int]string{
		{404, 10003}: "gone", {403, 50001}: "gone", {403, 50013}: "gone rejected", {403, 160005}: "gone",
		{401, 50027}: "gone", {404, 10015}: "gone", {404, 10062}: "gone",
		{404, 10008}: "gone deleted", {400, 50083}: "gone deleted",
		{400, 50035}: "rejected", {413, 0}: "rejected", {400, 200000}: "rejected moderated",
		{401, 0}: "", {403, 0}: "", {404, 0}: "", {403, 40333}: "", {400, 40060}: "", {500, 0}: "", {429, 0}: "",
	} {
		err := refused(&http.Response{StatusCode: answer[0]}, fmt.Appendf(nil, `{"code":%d}`, answer[1]))
		var got []string
		for i, name := range []string{"gone", "deleted", "rejected", "moderated"} {
			if errors.Is(err, kinds[i]) {
				got = append(got, name)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%v is %q, want %q", answer, got, want)
		}
	}
}

func TestWhatMayHaveLandedAndWhatIsABan(t *testing.T) {
	t.Parallel()
	for status, isNotSent := range map[int]bool{499: true, 500: false, 503: true} {
		if errors.Is(refused(&http.Response{StatusCode: status}, nil), chat.ErrNotSent) != isNotSent {
			t.Errorf("%d should say %v of whether the call was turned away", status, isNotSent)
		}
	}
	for seconds, isBan := range map[int]bool{60: false, 61: true} {
		body := fmt.Appendf(nil, `{"global":true,"retry_after":%d}`, seconds)
		if errors.Is(refused(&http.Response{StatusCode: http.StatusTooManyRequests}, body), ErrBanned) != isBan {
			t.Errorf("a global limit of %d s should be a ban: %v", seconds, isBan)
		}
	}
}
