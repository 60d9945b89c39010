package chat

import (
	"fmt"
	"strconv"
	"testing"
)

func TestAPageLeadsOnlyToPagesThatExist(t *testing.T) {
	t.Parallel()
	turnTo := func(number int) Control { return Control(strconv.Itoa(number)) }
	for _, c := range []struct {
		all    string
		number int
		want   string
	}{
		{"", 0, "1/1 "},
		{"", 1, "1/1 "},
		{"abc", 0, "1/1 abc"},
		{"abc", 1, "1/1 abc"},
		{"abcd", 0, "1/2 abc on:1"},
		{"abcd", 1, "2/2 d back:0"},
		{"abcdefg", 1, "2/3 def back:0 on:2"},
		{"abcdefg", 99, "3/3 g back:1"},
	} {
		shown, page := PageOf([]byte(c.all), 3, c.number)
		got := fmt.Sprintf("%d/%d %s", page.Number+1, PageCount(len(c.all), 3), shown)
		for _, button := range page.Turns("back", "on", turnTo) {
			got += fmt.Sprintf(" %s:%s", button.Label, button.Control)
		}
		if got != c.want {
			t.Errorf("page %d of %q is %q, want %q", c.number, c.all, got, c.want)
		}
	}
}
