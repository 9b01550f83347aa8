package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

const (
	workerPackage = "github.com/gridlint/gridlint/cmd/gridlint/internal/worker"
	// engineName does not end in .br, to which some hosts would add an encoding of their own.
	engineName = "engine.bin"
	// widestWindow is Brotli's, as a power of two.
	widestWindow = 24
)

// buildEngine compiles the engine, and packs it since a file host may not.
// Go's loader comes with it, because it must be of the compiler's version.
func buildEngine(packing int) (files, error) {
	scratch, err := os.MkdirTemp("", "gridlint-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "engine.wasm")
	if _, err := runGo("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, workerPackage); err != nil {
		return nil, err
	}
	root, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	engine, engineErr := os.ReadFile(output)
	loader, loaderErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	var packed bytes.Buffer
	packer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: packing, LGWin: widestWindow})
	_, err = packer.Write(engine)
	if err := errors.Join(engineErr, loaderErr, err, packer.Close()); err != nil {
		return nil, err
	}
	return files{engineName: packed.Bytes(), "wasm_exec.js": loader}, nil
}

func runGo(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (%w); run this within a checkout of gridlint", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
