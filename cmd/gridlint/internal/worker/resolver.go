//go:build js

package main

import (
	"context"
	"net/url"
	"strings"
	"syscall/js"

	"github.com/gridlint/gridlint/formats"
)

// resolver looks up SudokuPad's short links through the browser. The other
// services answer with a redirect, whose target a page is not allowed to read.
type resolver struct{ host js.Value }

const padAPI = "https://sudokupad.app/api/puzzle/"

func (r resolver) Resolve(_ context.Context, link string) (string, error) {
	address, err := url.Parse(link)
	if err != nil || !strings.Contains(address.Host, "sudokupad") && !strings.Contains(address.Host, "cryptic") {
		return "", unfetched("open it in a new tab, then copy the long address that it leads to, and paste that here")
	}
	id := address.Query().Get("puzzleid")
	if id == "" {
		id = strings.TrimPrefix(strings.TrimPrefix(strings.Trim(address.Path, "/"), "sudoku/"), "puzzle/")
	}
	id = (&url.URL{Path: id}).EscapedPath()
	for found := range formats.Scan(strings.NewReader(r.lookUp(id))) {
		// Anything else, such as a page that says "not found", may hold links of its own.
		if found.Err == nil && found.Line == 1 && found.Part == 0 && !strings.HasPrefix(found.Input, "http") {
			return found.Input, nil
		}
	}
	return "", unfetched("open " + padAPI + id + " in a new tab, then copy all the text that it shows, and paste that here")
}

// lookUp is empty if the browser got nothing.
func (r resolver) lookUp(id string) string {
	answer := make(chan string, 1)
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer <- args[0].String()
		return nil
	})
	defer hear.Release()
	r.host.Call("lookUp", id).Call("then", hear)
	return <-answer
}

func unfetched(remedy string) error {
	return &formats.Error{Code: "short-link-refused", Message: "this is a short link, and the browser could not look it up: " + remedy}
}
