package shortlink_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/shortlink"
)

// canned answers in place of the network. Leave Options.Transport unset to ask the real services.
type canned string

func (c canned) RoundTrip(r *http.Request) (*http.Response, error) {
	fmt.Println(r.Method, r.URL)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(string(c)))}, nil
}

func ExampleNew() {
	resolver := shortlink.New(shortlink.Options{
		UserAgent: "my-bot/1.0",
		Transport: canned(`{"size": 4, "title": "Warm-up", "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]]}`),
	})
	puzzle, err := formats.Decoder{Resolver: resolver}.Decode(context.Background(), "https://sudokupad.app/abc123")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Title)
	// Output:
	// GET https://sudokupad.app/api/puzzle/abc123
	// Warm-up
}
