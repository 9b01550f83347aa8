package command

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/shortlink"
	"github.com/gridlint/gridlint/model"
)

// reader holds the flags that say how an input becomes a puzzle.
type reader struct {
	offline    bool
	rulesFile  string
	notRules   []string
	scriptFile string
	noScript   bool
}

func newReader(flags *pflag.FlagSet) *reader {
	r := &reader{}
	flags.StringVar(&r.rulesFile, "rules", "", "read the rules text from this `FILE`, such as a pasted web page; - is standard input")
	flags.StringArrayVar(&r.notRules, "not-a-rule", nil, "waive the sentence that has this `TEXT`; may be repeated")
	flags.StringVar(&r.scriptFile, "script", "", "take further rules from the script in this `FILE` (default: puzzle.star beside puzzle.txt)")
	flags.BoolVar(&r.noScript, "no-script", false, "ignore a script that is in the link or beside its file")
	flags.BoolVar(&r.offline, "offline", false, "never use the network, so short links are unreadable")
	return r
}

func (r *reader) decoder(c *console) (formats.Decoder, error) {
	d := formats.Decoder{NotRules: r.notRules, NoScript: r.noScript}
	if !r.offline {
		d.Resolver = shortlink.New(shortlink.Options{CacheDir: cacheDir(), UserAgent: "gridlint/" + release()})
	}
	var err error
	if r.rulesFile != "" {
		if d.Rules, err = input.Rules(r.rulesFile, c.in); err != nil {
			return d, fmt.Errorf("--rules: %w", err)
		}
	}
	if r.scriptFile != "" {
		if d.Script, err = input.Rules(r.scriptFile, c.in); err != nil {
			return d, fmt.Errorf("--script: %w", err)
		}
		if r.scriptFile != "-" {
			d.ScriptName = r.scriptFile
		}
	}
	return d, nil
}

// cacheDir is empty where there is nowhere to keep a cache.
func cacheDir() string {
	if dir, set := os.LookupEnv("GRIDLINT_CACHE"); set {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "gridlint")
}

// sources is the arguments, or standard input if there are none.
func (r *reader) sources(c *console, args []string) ([]string, error) {
	if len(args) == 0 {
		if c.typed {
			return nil, usageError("no input: give a link, a file or a folder, or - to paste one")
		}
		args = []string{"-"}
	}
	files := append([]string{r.rulesFile, r.scriptFile}, args...)
	if first := slices.Index(files, "-"); first >= 0 && slices.Contains(files[first+1:], "-") {
		return nil, usageError("standard input can be read only once, and two things are to come from it")
	}
	if r.scriptFile != "" && r.noScript {
		return nil, usageError("--script cannot go with --no-script")
	}
	// An unset shell variable must not waive every sentence.
	if slices.ContainsFunc(r.notRules, func(text string) bool { return strings.TrimSpace(text) == "" }) {
		return nil, usageError("--not-a-rule needs some of the sentence's text")
	}
	return args, nil
}

// each decodes inputs that must hold exactly one puzzle each.
func (r *reader) each(ctx context.Context, c *console, args []string) ([]*model.Puzzle, error) {
	args, err := r.sources(c, args)
	if err != nil {
		return nil, err
	}
	return interruptible(ctx, func() ([]*model.Puzzle, error) {
		d, err := r.decoder(c)
		puzzles := make([]*model.Puzzle, len(args))
		for i := 0; i < len(args) && err == nil; i++ {
			puzzles[i], err = only(ctx, d, input.Of(args[i], i+1, c.in))
		}
		return puzzles, err
	})
}

func only(ctx context.Context, d formats.Decoder, items iter.Seq[input.Item]) (*model.Puzzle, error) {
	var first input.Item
	for item := range items {
		if first.Line > 0 {
			return nil, fmt.Errorf("one puzzle is expected, and there is a second at %s", item.Place)
		}
		first = item
	}
	p, err := first.Decode(ctx, d)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", first.Place, err))
	}
	return p, nil
}

// interruptible lets Ctrl-C end a wait for a terminal or a pipe.
func interruptible[T any](ctx context.Context, wait func() (T, error)) (T, error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = wait()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		var none T
		return none, ctx.Err()
	}
}
