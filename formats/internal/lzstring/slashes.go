package lzstring

import (
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	// slashesTried is how far back from a failure the lost slash is sought.
	slashesTried = 12
	// longestRun is the most slashes that one is taken to stand for.
	longestRun = 4
	// searchBudget bounds the characters read and written by a whole search.
	searchBudget = 12 << 20
)

// RestoreSlashes undoes the collapse of // to /, which servers and chat
// clients inflict on paths. It gives the text if some way of widening slashes
// decompresses to one that is whole. The format has no checksum, so whole must
// be a strict test.
func RestoreSlashes(data string, limit int, whole func(text string) bool) (string, bool) {
	s := search{limit: limit, whole: whole, budget: searchBudget}
	open := []attempt{s.try(attempt{data: data})}
	for len(open) > 0 && !s.found && s.budget > 0 {
		// Reading soon fails after a lost slash, so the attempt that read furthest is the likeliest.
		best := 0
		for i, a := range open {
			if a.read > open[best].read {
				best = i
			}
		}
		next := s.widen(open[best])
		open = append(slices.Delete(open, best, best+1), next...)
	}
	return s.text, s.found
}

type attempt struct {
	data string
	// settled is the length of the part that is taken to be mended.
	settled int
	read    int
}

type search struct {
	limit  int
	whole  func(string) bool
	budget int
	text   string
	found  bool
}

func (s *search) try(a attempt) attempt {
	r := bitReader{data: a.data}
	units, err := expand(&r, s.limit)
	s.budget -= len(a.data) + len(units) + 1024
	if err == nil {
		s.text = string(utf16.Decode(units))
		s.found = s.whole(s.text)
	}
	a.read = r.at
	return a
}

// widen tries each slash before the point of failure, and returns the attempts that got further.
func (s *search) widen(a attempt) (further []attempt) {
	at := a.read
	for range slashesTried {
		if at = strings.LastIndexByte(a.data[:at], '/'); at < a.settled {
			break
		}
		for extra := 1; extra < longestRun && !s.found && s.budget > 0; extra++ {
			next := s.try(attempt{data: a.data[:at] + strings.Repeat("/", extra) + a.data[at:], settled: at + extra + 1})
			if next.read > a.read {
				further = append(further, next)
			}
		}
	}
	return further
}
