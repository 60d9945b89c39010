package discord

import (
	"fmt"
	"strings"
	"testing"
)

func TestAThreadHasItsOwnPermissionToPost(t *testing.T) {
	t.Parallel()
	const view, send, sendInThreads = 1 << 10, 1 << 11, 1 << 38
	for _, c := range []struct {
		channelType, permissions int64
		want                     bool
	}{
		{0, view | send, true}, {0, view | sendInThreads, false}, {0, send, false},
		{11, view | send, false}, {11, view | sendInThreads, true}, {11, sendInThreads, false},
		{10, view | sendInThreads, true}, {12, view | sendInThreads, true},
	} {
		i, _ := decode(fmt.Appendf(nil, `{"guild_id":"5","channel_id":"6","channel":{"type":%d},"app_permissions":"%d",
			"authorizing_integration_owners":{"0":"5"}}`, c.channelType, c.permissions))
		if i.request().CanPost != c.want {
			t.Errorf("%+v does not hold", c)
		}
	}
	if link := (Application{}).ServerLink(); !strings.Contains(link,
		fmt.Sprint("permissions=", view|send|sendInThreads|1<<15)) {
		t.Errorf("the link is %s", link)
	}
}
