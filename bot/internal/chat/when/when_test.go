package when

import (
	"errors"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
)

func TestADayAloneTakesTheUsualTime(t *testing.T) {
	catalogue, err := locale.Load()
	if err != nil {
		t.Fatal(err)
	}
	monday := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	r := Reader{catalogue.In(locale.English), monday, 7 * 24 * time.Hour, &Clock{Hour: 24}}
	for typed, want := range map[string]string{
		"sun": "03-09 00:00", "일요일": "03-09 00:00", "일": "03-09 00:00", "3-4": "03-05 00:00", "today": "03-03 00:00",
		"sun 21:00": "03-08 21:00", "수요일 오후 9시 30분": "03-04 21:30", "tonight 9": "03-02 21:00", "mon 12:00": "03-09 12:00",
		"tonight 6": "03-02 18:00", "밤 5시": "03-03 05:00",
		"3-9 12:01": ErrOutOfReach.Error(), "someday": ErrUnreadable.Error(), "sun 24:00": ErrUnreadable.Error(),
	} {
		at, err := r.Read(typed)
		if got := at.Format("01-02 15:04"); got != want && (err == nil || err.Error() != want) {
			t.Errorf("%q gives %s, %v", typed, got, err)
		}
	}
	r.Usual = nil
	if _, err := r.Read("sun"); !errors.Is(err, ErrUnreadable) {
		t.Errorf("without a usual time, a day alone gives %v", err)
	}
}
