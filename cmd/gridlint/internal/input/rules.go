package input

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gridlint/gridlint/formats"
)

// Rules reads a rules text or a script from a file, or from standard input for "-".
func Rules(name string, stdin io.Reader) (string, error) {
	text, err := readText(name, stdin)
	if err == nil && strings.TrimSpace(text) == "" {
		return "", fmt.Errorf("%s is empty", name)
	}
	return text, err
}

func readText(name string, stdin io.Reader) (string, error) {
	from := stdin
	if name != "-" {
		f, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer f.Close()
		from = f
	}
	text, err := formats.ReadText(from)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}
