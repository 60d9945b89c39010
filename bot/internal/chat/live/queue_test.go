package live

import (
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
)

func TestEachUrgencyHasItsOwnBoundedEditors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun [urgencies]atomic.Int64
		q := newQueue(func(subject repaint.Subject) {
			begun[subject[0]-'0'].Add(1)
			time.Sleep(time.Second)
		})
		for urgency := range urgencies {
			for i := range editors(urgency) + 1 {
				q.add(repaint.Request{Subject: repaint.Subject(fmt.Sprint(urgency, ":", i)), Urgency: urgency})
			}
		}
		for waiting := range 2 {
			synctest.Wait()
			for urgency := range urgencies {
				if got := int(begun[urgency].Load()); got != editors(urgency)+waiting {
					t.Errorf("after %d s, %d of urgency %d have begun", waiting, got, urgency)
				}
			}
			time.Sleep(time.Second)
		}
		q.wait(false)
		if len(q.subjects) > 0 {
			t.Errorf("it remembers %d subjects", len(q.subjects))
		}
	})
}

func TestASubjectThatBecomesUrgentLeavesTheSlowLineAndIsEditedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var edits atomic.Int64
		q := newQueue(func(subject repaint.Subject) {
			if subject == "round" {
				edits.Add(1)
			}
			time.Sleep(time.Second)
		})
		for i := range 100 {
			q.add(repaint.Request{Subject: repaint.Subject(fmt.Sprint(i))})
		}
		release := q.hold("round")
		q.add(repaint.Request{Subject: "round"})
		q.add(repaint.Request{Subject: "round", Urgency: repaint.Hiding})
		synctest.Wait()
		if edits.Load() != 0 {
			t.Error("it was edited while its answer was on its way")
		}
		release()
		synctest.Wait()
		if edits.Load() != 1 {
			t.Error("it waits behind the slow ones")
		}
		q.wait(false)
		if edits.Load() != 1 {
			t.Errorf("it was edited %d times", edits.Load())
		}
	})
}
