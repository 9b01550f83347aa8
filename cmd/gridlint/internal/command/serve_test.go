package command

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, out := io.Pipe()
	ended := make(chan exitStatus, 1)
	go func() {
		defer out.Close()
		ended <- run(ctx, &console{out: out, err: t.Output()}, []string{"serve", "--offline", "--port", "0"})
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	address, err := url.Parse(strings.TrimSpace(line))
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("it printed %q", line)
	}

	response, err := http.Post(address.JoinPath("api/check").String(), "application/json", strings.NewReader(`{"input": "`+soundGrid+`"}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); !bytes.Contains(body, []byte(`"status":"ok"`)) {
		t.Errorf("got %s", body)
	}

	for args, want := range map[string]string{
		"--port " + address.Port(): "--port 0 takes any free one", "--port 65536": "must be from 0", soundGrid: "takes no input",
	} {
		var said bytes.Buffer
		status := run(ctx, &console{out: &said, err: &said}, append([]string{"serve", "--offline"}, strings.Fields(args)...))
		if status != exitUnreadable || !strings.Contains(said.String(), want) {
			t.Errorf("serve %s: status %d, %s", args, status, &said)
		}
	}

	interrupt()
	if status := <-ended; status != exitOK {
		t.Errorf("after Ctrl-C the status is %d", status)
	}
}
