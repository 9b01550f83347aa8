package api

import (
	"sync"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

// Example is a bundled puzzle.
type Example struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Status      validate.Status `json:"status"`
	Input       string          `json:"input"`
	SVG         string          `json:"svg"`
}

// bundled gives each example as a link, which is what a setter would paste.
var bundled = sync.OnceValues(func() ([]Example, error) {
	var all []Example
	for _, f := range fixtures.All() {
		p, err := formats.Decode(f.Input)
		if err != nil {
			return nil, err
		}
		encoded, err := formats.Encode(p, formats.FPuzzles)
		if err != nil {
			return nil, err
		}
		all = append(all, Example{f.Name, f.Description, validate.Status(f.Status), encoded.Link, draw(p, picture.Options{}).SVG})
	}
	return all, nil
})

func examples(send Send) error {
	all, err := bundled()
	if err == nil {
		sendJSON(send, all)
	}
	return err
}
