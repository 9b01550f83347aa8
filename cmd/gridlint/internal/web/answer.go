package web

import (
	"errors"
	"net/http"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
)

// refusal is an error with its HTTP status. Its message is for a person.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

type errorBody struct {
	Error string `json:"error"`
}

func refuse(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if r, ok := errors.AsType[refusal](err); ok {
		status = r.status
	}
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	sendJSON(w, status, errorBody{err.Error()})
}

func sendJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	sendLine(w, value)
}

func sendLine[T any](w http.ResponseWriter, value T) { send(w, report.JSON(value)) }

// send writes at once, and gives up on a client that does not read. A failed
// write ends the request's context, and there is nobody left to tell.
func send(w http.ResponseWriter, data []byte) {
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(transferTime))
	_, _ = w.Write(data)
	_ = connection.Flush()
}
