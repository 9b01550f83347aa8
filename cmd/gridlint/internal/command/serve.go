package command

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"runtime/debug"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/web"
)

// usualPort is tried first, so that a bookmark keeps working.
const usualPort = 7436

var serveCommand = command{
	name: "serve", summary: "check puzzles in a browser",
	about: "Serves a page to paste a link into, and a JSON API, to this computer alone. It prints the address and runs until Ctrl-C.",
	examples: []string{
		"gridlint serve",
		"gridlint serve --port 8080 --timeout 2m",
		"gridlint serve --port 0 --offline",
	},
	setUp: func(flags *pflag.FlagSet) action {
		port := flags.IntP("port", "p", 0, fmt.Sprintf("listen on port `N`; 0 takes any free one (default: %d, or any if that is taken)", usualPort))
		r := &reader{}
		flags.BoolVar(&r.offline, "offline", false, "never use the network, so short links are unreadable")
		k := newChecker(flags)
		return func(ctx context.Context, c *console, args []string) error {
			switch {
			case len(args) > 0:
				return usageError("serve takes no input; paste it into the page")
			case *port < 0 || *port > math.MaxUint16:
				return usageError(fmt.Sprintf("--port must be from 0 to %d", math.MaxUint16))
			}
			d, err := r.decoder(c)
			if err != nil {
				return err
			}
			listener, err := listen(*port, flags.Changed("port"))
			if err != nil {
				return err
			}
			defer listener.Close()
			if _, err := fmt.Fprintf(c.out, "http://%s/\n", listener.Addr()); err != nil {
				return err
			}
			if c.errStyle.Width > 0 {
				fmt.Fprintln(c.err, "Open that address in a browser. Ctrl-C stops the server.")
			}
			k.options.Jobs = k.takeCores()
			holdMemory()
			return web.Serve(ctx, listener, web.Options{Resolver: d.Resolver, Check: k.options})
		}
	},
}

func listen(port int, chosen bool) (net.Listener, error) {
	on := func(port int) (net.Listener, error) {
		return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	}
	if !chosen {
		if listener, err := on(usualPort); err == nil {
			return listener, nil
		}
	}
	listener, err := on(port)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("port %d cannot be used (%w); --port 0 takes any free one", port, failure.Err)
	}
	return listener, err
}

// holdMemory makes the garbage collector work harder before the server grows
// large, unless GOMEMLIMIT has set a limit already.
func holdMemory() {
	if debug.SetMemoryLimit(-1) == math.MaxInt64 {
		debug.SetMemoryLimit(200 << 20)
	}
}
