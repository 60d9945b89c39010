package discord

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// The bubble fails the test if a job waits for ever, or if a goroutine outlives it.
func TestACrewRunsJobsSideBySideAndThenGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := make(crew)
		for _, jobs := range []int{2, 5} {
			var begun sync.WaitGroup
			begun.Add(jobs)
			for range jobs {
				c.run(func() { begun.Done(); begun.Wait() })
			}
			begun.Wait()
			synctest.Wait()
		}
		select {
		case c <- func() {}:
		default:
			t.Error("no goroutine waits for the next job")
		}
		time.Sleep(2 * linger)
	})
}
