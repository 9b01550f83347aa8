package web

import (
	"errors"
	"net/http"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
)

func refusal(status int, message string) error { return api.Refusal{Status: status, Message: message} }

type errorBody struct {
	Error string `json:"error"`
}

// refuse sends an error. On a stream that has begun, it is the last line.
func refuse(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if r, ok := errors.AsType[api.Refusal](err); ok {
		status = r.Status
	}
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	send(w, report.JSON(errorBody{err.Error()}))
}

// sender is how the API's answer reaches a client.
func sender(w http.ResponseWriter) api.Send {
	return func(contentType string, data []byte) {
		w.Header().Set("Content-Type", contentType)
		send(w, data)
	}
}

// send writes at once, and gives up on a client that does not read. A failed
// write ends the request's context, and there is nobody left to tell.
func send(w http.ResponseWriter, data []byte) {
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(transferTime))
	_, _ = w.Write(data)
	_ = connection.Flush()
}
