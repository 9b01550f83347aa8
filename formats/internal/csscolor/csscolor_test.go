package csscolor

import (
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for css, want := range map[string]string{
		"#f80":                     "#FF8800",
		"#aaaf":                    "#AAAAAA",
		"#0003":                    "#00000033",
		" #CfCfCf ":                "#CFCFCF",
		"#12345678":                "#12345678",
		"RebeccaPurple":            "#663399",
		"rgba(255, 255, 255, 0.2)": "#FFFFFF33",
		"rgb(300,0,-4)":            "#FF0000",
		"hsl(120 100% 50%)":        "#00FF00",
		"#fff0":                    "#00000000",
		"none":                     "#00000000",
		"transparent":              "#00000000",
	} {
		if got, ok := Parse(css); !ok || Hex(got) != want {
			t.Errorf("Parse(%q) = %s, %v; want %s", css, Hex(got), ok, want)
		}
	}
}

func TestParseRefusesWhatIsNoColor(t *testing.T) {
	for _, css := range []string{"", "#12", "url(#x)", "rgb(", "rgb(NaN,0,0)", "greenish", strings.Repeat("a", 1000)} {
		if got, ok := Parse(css); ok {
			t.Errorf("Parse(%.20q) = %s", css, got)
		}
	}
}

func TestFade(t *testing.T) {
	for share, want := range map[float64]string{-1: "#00000000", 0.5: "#33669980", 2: "#336699"} {
		if got := Hex(Fade(RGB(0x336699), share)); got != want {
			t.Errorf("Fade by %v = %s, want %s", share, got, want)
		}
	}
}

func TestOnPaper(t *testing.T) {
	if got := Hex(OnPaper(Fade(Black, 0.2))); got != "#CCCCCC" {
		t.Errorf("a fifth of black shows as %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, css := range []string{"#fff0", "rgb(1 2 3 / 50%)", "hwb(1turn 2% 3%)", "oklch(0.5 0.1 20)", "rgb(from red r g calc(b + 1))"} {
		f.Add(css)
	}
	f.Fuzz(func(t *testing.T, css string) {
		c, _ := Parse(css)
		if again, ok := Parse(Hex(c)); !ok || again != c {
			t.Errorf("%q gives %s, which reads back as %s", css, c, again)
		}
	})
}
