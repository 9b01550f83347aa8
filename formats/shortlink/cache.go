package shortlink

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// cache keeps each answer in a file. It is only a saving, so its errors are
// those of a miss, and nobody hears of them.
type cache struct {
	dir   string
	swept sync.Once
}

// suffix marks our files, since the folder may hold others.
const suffix = ".shortlink"

func (c *cache) path(t target) string {
	sum := sha256.Sum256([]byte(t.addresses[0]))
	return filepath.Join(c.dir, hex.EncodeToString(sum[:])+suffix)
}

func (c *cache) get(t target) (string, bool) {
	if c.dir == "" {
		return "", false
	}
	if info, err := os.Stat(c.path(t)); err != nil || time.Since(info.ModTime()).Abs() > t.fresh {
		return "", false
	}
	answer, err := os.ReadFile(c.path(t))
	return string(answer), err == nil && len(answer) > 0
}

// put renames a finished file into place, so that no reader sees half of one.
func (c *cache) put(t target, answer string) {
	if c.dir == "" || os.MkdirAll(c.dir, 0o700) != nil {
		return
	}
	c.swept.Do(c.sweep)
	draft, err := os.CreateTemp(c.dir, "*"+suffix)
	if err != nil {
		return
	}
	_, err = draft.WriteString(answer)
	if draft.Close() != nil || err != nil || os.Rename(draft.Name(), c.path(t)) != nil {
		os.Remove(draft.Name())
	}
}

// sweep removes the answers that are too old for any service.
func (c *cache) sweep() {
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), suffix) && time.Since(info.ModTime()) > freshRedirect {
			os.Remove(filepath.Join(c.dir, entry.Name()))
		}
	}
}
