// Site writes gridlint's page as a static site, with the engine as WebAssembly.
//
//	go run ./cmd/site DIR
//
// It must run within a checkout, since it compiles the engine.
package main

import (
	"fmt"
	"os"

	"github.com/andybalholm/brotli"
	"github.com/spf13/pflag"
)

func main() {
	offline := pflag.Bool("offline", false, "never look up a short link")
	quick := pflag.Bool("quick", false, "pack the engine fast and loosely, for a trial")
	pflag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./cmd/site [FLAGS] DIR\n\nWrites gridlint as a static site, which any file host can serve.\n\n%s",
			pflag.CommandLine.FlagUsages())
	}
	pflag.Parse()
	if pflag.NArg() != 1 {
		pflag.Usage()
		os.Exit(2)
	}
	packing := brotli.BestCompression
	if *quick {
		packing = brotli.BestSpeed
	}
	if err := run(pflag.Arg(0), packing, *offline); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(dir string, packing int, offline bool) error {
	if _, err := earlierFolder(dir); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Compiling and packing the engine. This may take a few minutes.")
	engine, err := buildEngine(packing)
	if err != nil {
		return err
	}
	s, err := assemble(engine, offline)
	if err != nil {
		return err
	}
	if err := s.write(dir); err != nil {
		return err
	}
	_, err = fmt.Printf("%s holds the site. Its engine is %.2f MB.\n", dir, float64(len(engine[engineName]))/1e6)
	return err
}
