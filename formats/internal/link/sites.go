package link

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/lzstring"
)

// site reads what follows a host. A zero Link means a page with no puzzle.
type site func(host, rest string) Link

var sites = map[string]site{
	"sudokupad.app":                sudokuPad,
	"sudokupad.com":                sudokuPad,
	"sudokupad.svencodes.com":      sudokuPad,
	"app.crackingthecryptic.com":   sudokuPad,
	"test.crackingthecryptic.com":  sudokuPad,
	"cracking-the-cryptic.web.app": sudokuPad,
	"f-puzzles.com":                fPuzzles,
	"sudokumaker.app":              sudokuMaker,
	"tinyurl.com":                  shortener,
	"tinypuz.com":                  shortener,
	"puzz.link":                    pzpr,
	"sudokustudio.github.io":       foreign("SudokuStudio", "b="),
	"lisudoku.xyz":                 foreign("lisudoku", "import=", "/p/"),
	"sigh.github.io":               foreign("Interactive Sudoku Solver", "q="),
	"pzv.jp":                       pzpr,
	"pzprxs.vercel.app":            pzpr,
}

func siteOf(host, rest string) site {
	switch {
	case len(host) > 64:
		return nil
	case host != "" && strings.HasPrefix(rest, "/penpa-edit/"):
		return penpa
	case host == "puzzle" && isBare(rest[1:], true): // sudokupad://puzzle/
		return sudokuPad
	}
	host = strings.ToLower(host)
	switch label, domain, _ := strings.Cut(host, "."); label {
	case "www", "alpha", "beta", "dev":
		host = domain
	}
	return sites[host]
}

func sudokuPad(host, rest string) Link {
	if id, tail, ok := parameter(rest, "puzzleid"); ok {
		return padID(host, rest, id, tail)
	}
	id, tail := cutBefore(strings.TrimPrefix(rest, "/"), "?#")
	for _, folder := range []string{"sudoku/", "puzzle/"} {
		id = strings.TrimPrefix(id, folder)
	}
	if id == "sudoku" || id == "sudoku.html" {
		return Link{}
	}
	return padID(host, rest, id, tail)
}

// shortestPayload is more than any short id that happens to start with a prefix.
const shortestPayload = 21

func padID(host, rest, id, tail string) Link {
	kind, payload := cutPrefix(id)
	switch {
	case id == "":
		return Link{}
	case kind == Compact && len(id) >= len("scf")+shortestCompact:
		return Link{Kind: Compact, Payload: unescape(id), tail: tail}
	case kind == Compact, !opens(payload) && (kind == 0 || len(id) < shortestPayload):
		return Link{Kind: Short, Payload: "https://" + host + rest, tail: tail}
	}
	return Link{Kind: max(kind, Compressed), Payload: payload, tail: tail}
}

func fPuzzles(host, rest string) Link {
	if data, tail, ok := parameter(rest, "load"); ok {
		return Link{Kind: Compressed, Payload: data, tail: tail}
	}
	if id, _, _ := parameter(rest, "id"); id != "" {
		return Link{Kind: Short, Payload: "https://" + host + rest}
	}
	return Link{}
}

func sudokuMaker(_, rest string) Link {
	if data, tail, ok := parameter(rest, "puzzle"); ok {
		return Link{Kind: Compressed, Payload: data, tail: tail}
	}
	return Link{}
}

func penpa(_, rest string) Link {
	at := strings.IndexAny(rest, "?#")
	if _, _, ok := parameter(rest, "p"); !ok {
		return Link{}
	}
	return Link{Kind: Penpa, Payload: strings.TrimLeft(rest[at:], "?#")}
}

func shortener(host, rest string) Link {
	if len(rest) < 2 || rest[0] != '/' {
		return Link{}
	}
	return Link{Kind: Short, Payload: "https://" + host + rest}
}

func pzpr(host, rest string) Link {
	if !strings.HasPrefix(rest, "/p?") && !strings.HasPrefix(rest, "/p.html?") {
		return Link{}
	}
	return Link{Kind: Foreign, Payload: host}
}

// foreign is a site whose format is not read. An address with one of some marks in it holds a puzzle.
func foreign(name string, marks ...string) site {
	return func(_, rest string) Link {
		if !slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(rest, mark) }) {
			return Link{}
		}
		return Link{Kind: Foreign, Payload: name}
	}
}

// parameter slices a value out of a query, since url.Values would turn its
// plus signs into spaces. The tail is the rest of the query.
func parameter(rest, name string) (value, tail string, ok bool) {
	for _, mark := range []string{"?", "&", "#"} {
		if before, after, found := strings.Cut(rest, mark+name+"="); found {
			value, tail = cutBefore(after, "?&#")
			if _, query := cutBefore(before, "?"); query != "" {
				tail = query + tail
			}
			return value, tail, true
		}
	}
	return "", "", false
}

func cutBefore(text, marks string) (before, rest string) {
	if at := strings.IndexAny(text, marks); at >= 0 {
		return text[:at], text[at:]
	}
	return text, ""
}

// cutPrefix reads the start of a SudokuPad id. The kind is 0 if it has no prefix.
func cutPrefix(id string) (Kind, string) {
	for _, p := range prefixes {
		if payload, ok := strings.CutPrefix(id, p.text); ok {
			return p.kind, payload
		}
	}
	return 0, id
}

var prefixes = []struct {
	text string
	kind Kind
}{{"fpuzzles", Compressed}, {"fpuz", Compressed}, {"scl", Compressed}, {"ctc", Compressed}, {"scf", Compact}, {"pack", Pack}}

// opens reports whether a payload starts as a document does. N4 is { compressed.
func opens(payload string) bool {
	return strings.HasPrefix(payload, "N4") && (len(payload) >= shortestPayload || strings.HasPrefix(payload, "N4Ig")) ||
		strings.HasPrefix(payload, "{") || strings.HasPrefix(payload, "%7B") || strings.HasPrefix(payload, "%7b")
}

// shortestCompact is the fewest characters that 81 cells take in SCF.
const shortestCompact = 14

// isBare reports whether a text starts with a payload that has no address.
// Within a word, where chance has more room, it asks for more.
func isBare(text string, withinWord bool) bool {
	if strings.HasPrefix(text, "m=edit&p=") || strings.HasPrefix(text, "m=solve&p=") {
		return true
	}
	kind, payload := cutPrefix(text)
	switch {
	case kind == Compact:
		return !withinWord && startsWithData(payload, shortestCompact)
	case kind == 0 && withinWord:
		return strings.HasPrefix(payload, "N4Ig") && startsWithData(payload, shortestPayload)
	case kind == 0:
		return strings.HasPrefix(payload, "N4") && opens(payload) && startsWithData(payload, 8)
	}
	return opens(payload)
}

func startsWithData(text string, length int) bool {
	for i := range length {
		if i == len(text) || !lzstring.IsData(text[i]) {
			return false
		}
	}
	return true
}

func parseBare(text string) Link {
	if strings.HasPrefix(text, "m=") {
		return Link{Kind: Penpa, Payload: text}
	}
	kind, payload := cutPrefix(text)
	switch {
	case kind == Compact:
		return Link{Kind: Compact, Payload: text}
	case strings.HasPrefix(payload, "{"):
		return Link{Kind: Compressed, Payload: payload}
	}
	payload, tail := cutBefore(payload, "?&#")
	return Link{Kind: max(kind, Compressed), Payload: payload, tail: tail}
}
