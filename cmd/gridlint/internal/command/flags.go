package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"
)

// completeWith is the annotation that lists the values of a flag.
const completeWith = "words"

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []string
}

func choiceFlag[T ~string](flags *pflag.FlagSet, value *T, name, usage string, options ...T) {
	c := choice[T]{value: value}
	for _, option := range options {
		c.words = append(c.words, string(option))
	}
	flags.VarPF(c, name, "", usage+": "+oneOf(c.words)).Annotations = map[string][]string{completeWith: c.words}
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "WORD" }

// Set takes a name as its app spells it too, such as f-puzzles or SudokuPad.
func (c choice[T]) Set(word string) error {
	word = strings.ToLower(strings.ReplaceAll(word, "-", ""))
	if !slices.Contains(c.words, word) {
		return errors.New("it must be " + oneOf(c.words))
	}
	*c.value = T(word)
	return nil
}

func oneOf(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// count is a flag that takes a number from 1.
type count int

func (n *count) String() string { return strconv.Itoa(int(*n)) }
func (n *count) Type() string   { return "N" }

func (n *count) Set(text string) error {
	value, err := strconv.Atoi(text)
	if err != nil || value < 1 {
		return errors.New("it must be a whole number, 1 or more")
	}
	*n = count(value)
	return nil
}

// duration is a flag that takes a time. A bare number is in seconds.
type duration time.Duration

func (d *duration) String() string { return time.Duration(*d).String() }
func (d *duration) Type() string   { return "DURATION" }

func (d *duration) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value <= 0 {
		return errors.New("it must be a time above zero, such as 500ms, 10s or 2m")
	}
	*d = duration(value)
	return nil
}

// exclusive refuses flags that contradict each other, given in pairs.
func exclusive(flags *pflag.FlagSet, pairs ...[2]string) error {
	for _, pair := range pairs {
		if flags.Changed(pair[0]) && flags.Changed(pair[1]) {
			return usageError(fmt.Sprintf("--%s cannot go with --%s", pair[0], pair[1]))
		}
	}
	return nil
}

func flagError(flags *pflag.FlagSet, err error) error {
	hint := ""
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		hint = suggest("--"+unknown.GetSpecifiedName(), names)
	}
	return usageError(err.Error() + hint)
}

// suggest is the end of a message that offers the nearest of the known words, if one is near.
func suggest(word string, known []string) string {
	nearest, least := "", 3
	for _, k := range known {
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), k); distance < min(least, len(word)-1) {
			nearest, least = k, distance
		}
	}
	if nearest == "" {
		return ""
	}
	return "; did you mean " + nearest + "?"
}
