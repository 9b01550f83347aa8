//go:build js

// Worker is the API as WebAssembly, for the static site that cmd/site writes.
// It runs in a web worker, where cmd/site/files/worker.js loads it.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/api"
	"github.com/gridlint/gridlint/validate"
)

func main() {
	// With one thread, every collection is a pause in the search.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(400 << 20)
	host := js.Global().Get("host")
	service := api.New(resolver{host}, validate.Options{Timeout: 30 * time.Second, Jobs: 1})
	host.Set("ask", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A function that JavaScript calls may not wait for JavaScript, as a look-up does.
		go func() {
			if err := answer(service, host, args[0].String(), args[1]); err != nil {
				host.Call("finish", err.Error())
				return
			}
			host.Call("finish")
		}()
		return nil
	}))
	select {}
}

// answer has no way to be cancelled, since a busy worker hears no message. The page ends the worker instead.
func answer(service *api.Service, host js.Value, name string, bytes js.Value) error {
	if bytes.Length() > api.MaxBody {
		return api.ErrTooLarge
	}
	body := make([]byte, bytes.Length())
	js.CopyBytesToGo(body, bytes)
	return service.Answer(context.Background(), name, body, func(_ string, data []byte) { host.Call("send", string(data)) })
}
