package terminal

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"sync"
	"unicode/utf8"

	"golang.org/x/term"
)

// Paste reads what is pasted into a terminal. Left to itself, a terminal cuts a
// line at 1 to 4 KB, and most links are longer.
type Paste struct {
	text func() (*bytes.Reader, error)

	mu      sync.Mutex
	restore func()
}

// NewPaste leaves the terminal alone until the first Read, which waits for all
// of the text. Ctrl-C calls interrupt.
func NewPaste(in *os.File, echo io.Writer, interrupt func()) *Paste {
	p := &Paste{}
	p.text = sync.OnceValues(func() (*bytes.Reader, error) {
		_, _ = io.WriteString(echo, "Paste the text, then press Ctrl-D.\n")
		if err := p.takeOver(int(in.Fd())); err != nil {
			return nil, err
		}
		text, interrupted := typed(bufio.NewReader(in), bufio.NewWriter(echo))
		if p.Close(); interrupted {
			interrupt()
			return nil, context.Canceled
		}
		return bytes.NewReader(text), nil
	})
	return p
}

func (p *Paste) takeOver(fd int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	before, err := term.MakeRaw(fd)
	if err == nil {
		p.restore = func() { _ = term.Restore(fd, before) }
	}
	return err
}

func (p *Paste) Read(into []byte) (int, error) {
	text, err := p.text()
	if err != nil {
		return 0, err
	}
	return text.Read(into)
}

// Close gives the terminal back, even while Read is waiting.
func (p *Paste) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.restore != nil {
		p.restore()
		p.restore = nil
	}
}

// The keys that a terminal in raw mode no longer acts on. Ctrl-Z is Windows' Ctrl-D.
const (
	ctrlC, ctrlD, ctrlZ = 0x03, 0x04, 0x1a
	backspace, rubout   = 0x08, 0x7f
)

// typed reads keys up to the end of the text, and shows them as the terminal would have.
func typed(keys *bufio.Reader, echo *bufio.Writer) (text []byte, interrupted bool) {
	defer echo.Flush()
	for afterCR := false; ; {
		key, _, err := keys.ReadRune()
		midLine := len(text) > 0 && text[len(text)-1] != '\n'
		switch {
		case err != nil, key == ctrlC, key == ctrlD, key == ctrlZ:
			if midLine {
				_, _ = echo.WriteString("\r\n")
			}
			return text, key == ctrlC
		case key == '\r', key == '\n' && !afterCR:
			text = append(text, '\n')
			_, _ = echo.WriteString("\r\n")
		case midLine && (key == backspace || key == rubout):
			_, size := utf8.DecodeLastRune(text)
			text = text[:len(text)-size]
			_, _ = echo.WriteString("\b \b")
		case key == '\t', !steers(key):
			text = utf8.AppendRune(text, key)
			_, _ = echo.WriteRune(key)
		}
		if afterCR = key == '\r'; keys.Buffered() == 0 {
			_ = echo.Flush()
		}
	}
}
