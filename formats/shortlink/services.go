package shortlink

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/link"
)

// target is what to ask for one short link.
type target struct {
	// addresses are tried in order.
	addresses []string
	// fresh is how long an answer is believed.
	fresh time.Duration
}

// A shortener's link stays as it is, but a setter can put a new puzzle under a
// SudokuPad name and will then want to check it.
const (
	freshRedirect = 30 * 24 * time.Hour
	freshPuzzle   = time.Hour
)

const (
	padAPI    = "https://sudokupad.app/api/puzzle/"
	padLegacy = "https://sudokupad.svencodes.com/ctclegacy/"
	padBucket = "https://firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/"
	tinyURL   = "https://tinyurl.com/"
	tinyPuz   = "https://tinypuz.com/"
)

// known reports whether an address may be asked. The storage host is shared
// with strangers, so the path counts too.
func known(address *url.URL) bool {
	text := address.String()
	return !slices.Contains(strings.Split(address.Path, "/"), "..") &&
		slices.ContainsFunc([]string{padAPI, padLegacy, padBucket, tinyURL, tinyPuz}, func(start string) bool { return strings.HasPrefix(text, start) })
}

// targetOf takes only the id from a short link. The addresses are always our own.
func targetOf(text string) (target, bool) {
	if strings.HasPrefix(text, "{") {
		return target{}, false
	}
	l, ok := link.Parse(text)
	if !ok || l.Kind != link.Short {
		return target{}, false
	}
	// The link is https://host/id or https://host?query, and may be badly escaped.
	address, _, _ := strings.Cut(strings.TrimPrefix(l.Payload, "https://"), "#")
	address, rawQuery, _ := strings.Cut(address, "?")
	host, id, _ := strings.Cut(address, "/")
	query, _ := url.ParseQuery(strings.ReplaceAll(rawQuery, "+", "%2B"))
	if plain, err := url.PathUnescape(id); err == nil {
		id = plain
	}
	switch {
	case strings.HasSuffix(host, "f-puzzles.com"):
		return target{[]string{tinyURL + url.PathEscape(query.Get("id"))}, freshRedirect}, true
	case strings.HasSuffix(host, "tinyurl.com"):
		return target{[]string{tinyURL + escapeParts(id)}, freshRedirect}, true
	case strings.HasSuffix(host, "tinypuz.com"):
		return target{[]string{tinyPuz + escapeParts(id)}, freshRedirect}, true
	case query.Has("puzzleid"):
		id = query.Get("puzzleid")
	default:
		id = strings.TrimPrefix(strings.TrimPrefix(id, "sudoku/"), "puzzle/")
	}
	id = strings.Trim(id, "/")
	whole := url.PathEscape(id)
	return target{[]string{padAPI + escapeParts(id), padLegacy + whole, padBucket + whole + "?alt=media"}, freshPuzzle}, true
}

func escapeParts(id string) string {
	return strings.ReplaceAll(url.PathEscape(strings.Trim(id, "/")), "%2F", "/")
}

// picked hands a short link's #puzzle2 on to the pack that it stands for.
func picked(answer, fragment string) string {
	if l, _ := link.Parse(answer); fragment != "" && l.Kind == link.Pack && l.Fragment() == "" {
		return answer + "#" + fragment
	}
	return answer
}

// puzzleIn is the puzzle in an answer: an id with its prefix, or a document.
// It is empty for anything else, such as a page that says "not found".
func puzzleIn(body string) string {
	body = strings.TrimSpace(strings.TrimPrefix(body, "\ufeff"))
	if strings.HasPrefix(body, "{") {
		if result := gjson.Get(body, "result"); result.Type == gjson.String {
			body = result.Str
		} else if !gjson.Valid(body) || gjson.Get(body, "cells").Exists() || gjson.Get(body, "grid").Exists() {
			return body
		}
	}
	if l, ok := link.Parse(body); !ok || l.Length > 0 || strings.HasPrefix(body, "<") {
		return ""
	}
	return body
}
