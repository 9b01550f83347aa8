package api

import (
	"fmt"
	"time"
)

// The limits of one request, which docs/web.md states.
const (
	// MaxBody is the most bytes in a request.
	MaxBody = 4 << 20
	// MaxParts bounds a puzzle's clues and figures, and with them the memory that its answer takes.
	MaxParts = 10_000
	// MaxListed is the most puzzles that a scan lists. It stops sooner once they fill MaxBody.
	MaxListed = 1000
	// maxPictureSize keeps a PNG's memory to about 50 MB.
	maxPictureSize = 2048
	// maxTimeout is the longest time limit that a request may ask for.
	maxTimeout = 10 * time.Minute
	// spareTime is what a request has beyond its check's time limit, for short links and pictures.
	spareTime = time.Minute
)

// These stand in for net/http's, since that package would add a third to the WebAssembly engine.
const (
	statusBadRequest    = 400
	statusNotFound      = 404
	statusTimeout       = 408
	statusTooLarge      = 413
	statusUnprocessable = 422
)

// Refusal is an error with its HTTP status. Its message is for a person.
type Refusal struct {
	Status  int
	Message string
}

func (r Refusal) Error() string { return r.Message }

// The refusals that a transport has cause for too.
var (
	ErrTooLarge = Refusal{statusTooLarge, fmt.Sprintf(
		"That is more than the limit of %d MiB. The command “gridlint check” takes files of any size.", MaxBody>>20)}
	ErrTooSlow = Refusal{statusTimeout, "The request took too long."}
)

var errTooHeavy = Refusal{statusTooLarge, fmt.Sprintf(
	"The puzzle has more than %d clues and shapes. The command “gridlint check” takes more.", MaxParts)}

func badRequest(format string, args ...any) error {
	return Refusal{statusBadRequest, fmt.Sprintf(format, args...)}
}
