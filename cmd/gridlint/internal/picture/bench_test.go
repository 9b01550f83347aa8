package picture

import (
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
)

func BenchmarkDraw(b *testing.B) {
	for _, f := range fixtures.All() {
		if f.Name != "killer" && f.Name != "fog" {
			continue
		}
		p, err := formats.Decode(f.Input)
		if err != nil {
			b.Fatal(err)
		}
		run := func(medium string, draw func()) {
			b.Run(f.Name+"/"+medium, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					draw()
				}
			})
		}
		run("text", func() { Terminal{Color: true}.Draw(p, Options{}) })
		run("svg", func() { Compose(p, Options{}).SVG() })
		run("png", func() { Compose(p, Options{}).PNG(0) })
	}
}
