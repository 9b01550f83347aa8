package sudokupad

import (
	"encoding/json"
	"strings"
	"testing"
)

var zipped = map[string]string{
	`{id:'x',ce:[[,{v:5},]]}`:                   `{"id":"x","cells":[[{},{"value":5},{}]]}`,
	`{u:[{r:t,hidden:f,c1:#0,c2:CFCFCF,c:#F}]}`: `{"underlays":[{"rounded":true,"hidden":false,"borderColor":"#000000","backgroundColor":"#CFCFCF","color":"#FFFFFF"}]}`,
	`{c:208020,c1:1e5000,c2:'abcdef'}`:          `{"color":"#208020","borderColor":"#1e5000","backgroundColor":"#abcdef"}`,
	`{te:123456,v:'facade',t:NaN}`:              `{"text":123456,"value":"facade","title":"NaN"}`,
	`{te:012345}`:                               `{"text":"012345"}`,
	`{te:'it\'s "a,{},b"’\n'}`:                  `{"text":"it's \u0022a,{},b\u0022’\n"}`,
	`{te:"it's",'stroke-width':2}`:              `{"text":"it's","stroke-width":2}`,
	`{foglight:[],solution:1234341221434321}`:   `{"foglight":[{}],"solution":1234341221434321}`,
	`{"t":"JSON is left alone"}`:                `{"t":"JSON is left alone"}`,
}

func TestUnzip(t *testing.T) {
	for text, want := range zipped {
		if got, err := Unzip(text); got != want || err != nil {
			t.Errorf("%s:\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

func TestUnzipNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		`{ce:[[,`: "ends before", `{t:'open`: "ends before", `{v:5`: "ends before", `{v:5}}`: `at "}"`, `{v 5}`: `at "5}"`, `{v:five}`: "no number",
		"{a:" + strings.Repeat("[", 1000): "nesting",
	} {
		if _, err := Unzip(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: error %v, want one with %q", text, err, want)
		}
	}
}

func TestZippedPathIsRead(t *testing.T) {
	for _, key := range []string{"d", "d2"} {
		equal(t, key, decode(t, `{ce:[[,]],l:[{`+key+`:'M0 0L9 9',c:#0}]}`).Drawing[0].Path, "M0 0L9 9")
	}
}

func FuzzUnzip(f *testing.F) {
	for text := range zipped {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plain, err := Unzip(text)
		if err != nil {
			return
		}
		if again, err := Unzip(plain); !json.Valid([]byte(plain)) || again != plain {
			t.Errorf("%q unzips as %q, and then as %q, %v", text, plain, again, err)
		}
	})
}
