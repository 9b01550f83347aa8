package batch

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

func small(int) int { return 0 }

func TestResultsKeepTheirOrderWhileCoresWorkSideBySide(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := Work[int, int]{Cores: 4, Size: small, Do: func(_ context.Context, i, _ int) int {
			time.Sleep(time.Duration(4-i%4) * time.Second)
			return i
		}}
		start := time.Now()
		if got := slices.Collect(w.Results(t.Context(), upTo(100))); !slices.Equal(got, slices.Collect(upTo(100))) {
			t.Errorf("got %v", got)
		}
		// The clock is synctest's: 250 seconds of work on four cores.
		if took := time.Since(start); took < 62*time.Second || took > 66*time.Second {
			t.Errorf("took %v", took)
		}
	})
}

func TestALoneItemHasAllTheCoresAndABatchSharesThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := Work[int, int]{Cores: 4, Size: small, Do: func(_ context.Context, _, cores int) int {
			time.Sleep(time.Second)
			return cores
		}}
		if got := slices.Collect(w.Results(t.Context(), upTo(1))); got[0] != 4 {
			t.Errorf("a lone item had %d cores", got[0])
		}
		if got := slices.Collect(w.Results(t.Context(), upTo(40))); got[20] != 1 {
			t.Errorf("a batch had %v cores", got)
		}
	})
}

func TestOnlySoMuchWaitsBehindASlowItem(t *testing.T) {
	for size, want := range map[int]int64{0: mostWaiting, mostBytes / 4: 4, 2 * mostBytes: 1} {
		synctest.Test(t, func(t *testing.T) {
			var started atomic.Int64
			w := Work[int, int64]{Cores: 2, Size: func(int) int { return size }, Do: func(_ context.Context, i, _ int) int64 {
				if started.Add(1); i == 0 {
					time.Sleep(time.Hour)
				}
				return started.Load()
			}}
			if got := slices.Collect(w.Results(t.Context(), upTo(2*mostWaiting))); got[0] != want {
				t.Errorf("%d items of %d bytes were in hand at once, want %d", got[0], size, want)
			}
		})
	}
}

func TestCancellingDoesNotWaitForASilentPipe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		silence := make(chan struct{})
		defer close(silence)
		w := Work[int, int]{Cores: 2, Size: small, Do: func(ctx context.Context, i, _ int) int {
			<-ctx.Done()
			return i
		}}
		got := slices.Collect(w.Results(ctx, func(yield func(int) bool) {
			yield(7)
			<-silence
		}))
		if !slices.Equal(got, []int{7}) {
			t.Errorf("got %v, want the item that was started", got)
		}
	})
}
