package web

import (
	"net/http"
	"sync"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/validate"
)

type example struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Status      validate.Status `json:"status"`
	Input       string          `json:"input"`
	SVG         string          `json:"svg"`
}

// bundled gives each example as a link, which is what a setter would paste.
var bundled = sync.OnceValues(func() ([]example, error) {
	var all []example
	for _, f := range fixtures.All() {
		p, err := formats.Decode(f.Input)
		if err != nil {
			return nil, err
		}
		encoded, err := formats.Encode(p, formats.FPuzzles)
		if err != nil {
			return nil, err
		}
		all = append(all, example{f.Name, f.Description, validate.Status(f.Status), encoded.Link, draw(p, picture.Options{}).SVG})
	}
	return all, nil
})

func examples(w http.ResponseWriter, _ *http.Request) {
	all, err := bundled()
	if err != nil {
		refuse(w, err)
		return
	}
	sendJSON(w, http.StatusOK, all)
}
