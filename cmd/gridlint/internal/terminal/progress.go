package terminal

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
)

const (
	// patience is how long work may take before it needs a line of progress.
	patience = 400 * time.Millisecond
	frame    = 100 * time.Millisecond
	barWidth = 20
)

// Progress keeps one line up to date at the foot of a terminal. A nil Progress shows nothing.
type Progress struct {
	out   io.Writer
	width int
	stop  chan struct{}
	drawn sync.WaitGroup

	mu sync.Mutex
	// shown is the length of the line that is on the screen.
	shown int
}

// ShowProgress draws what status says until Stop is called. A share below 0 is
// one that is not known. It returns nil if the width is 0, as off a terminal.
func ShowProgress(out io.Writer, width int, status func() (share float64, text string)) *Progress {
	if width == 0 {
		return nil
	}
	p := &Progress{out: out, width: width, stop: make(chan struct{})}
	started := time.Now()
	p.drawn.Go(func() {
		for wait := patience; ; wait = frame {
			select {
			case <-p.stop:
				return
			case <-time.After(wait):
				share, text := status()
				p.draw(fmt.Sprintf("%s%s, %s", bar(share), text, time.Since(started).Truncate(time.Second)))
			}
		}
	})
	return p
}

func bar(share float64) string {
	if share < 0 {
		return ""
	}
	full := int(min(share, 1) * barWidth)
	return "[" + strings.Repeat("#", full) + strings.Repeat(".", barWidth-full) + "] "
}

// draw overwrites with spaces, which works on terminals that take no escapes.
func (p *Progress) draw(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	line = Shorten(line, p.width-1)
	fmt.Fprintf(p.out, "\r%-*s", p.shown, line)
	p.shown = max(p.shown, utf8.RuneCountInString(line))
}

// Aside takes the line off the screen while something else is written.
func (p *Progress) Aside(write func()) {
	if p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.shown > 0 {
			fmt.Fprintf(p.out, "\r%*s\r", p.shown, "")
			p.shown = 0
		}
	}
	write()
}

// Stop removes the line for good.
func (p *Progress) Stop() {
	if p != nil {
		close(p.stop)
		p.drawn.Wait()
		p.Aside(func() {})
	}
}
