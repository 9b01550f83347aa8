package web

import (
	"net/http"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/validate"
)

type example struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Status      validate.Status `json:"status"`
	Input       string          `json:"input"`
}

func examples(w http.ResponseWriter, _ *http.Request) {
	var all []example
	for _, f := range fixtures.All() {
		all = append(all, example{f.Name, f.Description, validate.Status(f.Status), f.Input})
	}
	sendJSON(w, http.StatusOK, all)
}
