package formats_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
)

type corpusCase struct {
	ID, Link string
	Expect   struct{ Status string }
}

// corpus reads every nth case of a file.
func corpus(t testing.TB, name string, every int) []corpusCase {
	t.Helper()
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, name+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var cases []corpusCase
	for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		var c corpusCase
		if i%every != 0 {
			continue
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func TestCorpusDecodes(t *testing.T) {
	for name, every := range map[string]int{"pasted": 1, "declared": 10, "published-rules": 5, "archive": 10, "links": 5} {
		for _, c := range corpus(t, name, every) {
			if strings.HasPrefix(c.ID, "penpa-") {
				continue
			}
			if _, err := formats.Decode(c.Link); (err != nil) != (c.Expect.Status == "unreadable") {
				t.Errorf("%s: error %v, expected status %q", c.ID, err, c.Expect.Status)
			}
		}
	}
}
