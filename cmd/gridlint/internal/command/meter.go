package command

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
)

// meter measures a run for the line of progress: the share of the search while
// there is one puzzle, and puzzles done once there are more.
type meter struct {
	*terminal.Progress
	stop func()

	begun, done atomic.Int64
	// total is 0 until the puzzles have been counted.
	total atomic.Int64
	// covered holds the bits of a float64.
	covered atomic.Uint64
}

func newMeter(ctx context.Context, c *console, args []string) *meter {
	m := &meter{}
	ctx, cancel := context.WithCancel(ctx)
	// Counting reads the inputs a second time, so it waits until someone is watching.
	countOnce := sync.OnceFunc(func() { go m.count(ctx, args) })
	width := c.errStyle.Width
	if c.typed && slices.Contains(args, "-") {
		width = 0 // The line would overwrite what is being typed.
	}
	m.Progress = terminal.ShowProgress(c.err, width, func() (float64, string) {
		countOnce()
		return m.status()
	})
	m.stop = sync.OnceFunc(func() {
		cancel()
		m.Stop()
	})
	return m
}

func (m *meter) count(ctx context.Context, args []string) {
	if !input.Repeatable(args) {
		return
	}
	var total int64
	for range input.All(args, nil) {
		if total++; ctx.Err() != nil {
			return
		}
	}
	m.total.Store(total)
}

// begin notes that a puzzle is started, and returns what notes its end.
func (m *meter) begin() func() {
	m.begun.Add(1)
	return func() { m.done.Add(1) }
}

// searchProgress is nil when nobody is watching.
func (m *meter) searchProgress() func(covered float64) {
	if m.Progress == nil {
		return nil
	}
	return func(covered float64) { m.covered.Store(math.Float64bits(covered)) }
}

func (m *meter) status() (share float64, text string) {
	begun, done, total := m.begun.Load(), m.done.Load(), m.total.Load()
	switch {
	case total > 1:
		return float64(done) / float64(total), fmt.Sprintf("%d of %d puzzles", done, total)
	case begun == 0:
		return -1, "reading the input"
	case begun == 1 && done == 0:
		covered := math.Float64frombits(m.covered.Load())
		return covered, fmt.Sprintf("%.1f%% of the search", 100*covered)
	}
	return -1, report.Plural(int(done), "puzzle") + " done"
}
