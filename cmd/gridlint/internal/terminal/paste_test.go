package terminal

import (
	"bufio"
	"strings"
	"testing"
)

func TestTypedKeys(t *testing.T) {
	long := strings.Repeat("N4Ig", 5000)
	for _, tt := range []struct {
		keys, text, echo string
		interrupted      bool
	}{
		{long + "\x04more", long, long + "\r\n", false},
		{"a\r\nb\rc\n\x04", "a\nb\nc\n", "a\r\nb\r\nc\r\n", false},
		{"aé\x7fb\r\x7f\x1a", "ab\n", "aé\b \bb\r\n", false},
		{"\x1b\a1\t2", "1\t2", "1\t2\r\n", false},
		{"\x03", "", "", true},
	} {
		var echo strings.Builder
		text, interrupted := typed(bufio.NewReader(strings.NewReader(tt.keys)), bufio.NewWriter(&echo))
		if string(text) != tt.text || echo.String() != tt.echo || interrupted != tt.interrupted {
			t.Errorf("%.20q gives %.20q, shows %.20q, and interrupting is %v", tt.keys, text, echo.String(), interrupted)
		}
	}
}
