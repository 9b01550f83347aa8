package jsonobject

import (
	"testing"

	"github.com/tidwall/gjson"
)

func TestEditsLeaveTheRestAlone(t *testing.T) {
	o := Of(gjson.Parse(`{"z":1.50,"a":1,"gone":true,"a.b":"\u0041","a":2,"title":"x"}`))
	o.Delete("gone")
	o.SetText("title", "")
	Set(o, "new", "<b>")
	if got, want := Text(o), `{"z":1.50,"a":2,"a.b":"\u0041","new":"<b>"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestInteger(t *testing.T) {
	for text, want := range map[string]bool{`12`: true, `" 12 "`: true, `12.0`: true, `12.5`: false, `"12a"`: false, `1e300`: false, `null`: false, `[12]`: false} {
		if n, ok := Integer(gjson.Parse(text)); ok != want || ok && n != 12 {
			t.Errorf("%s: got %d, %t", text, n, ok)
		}
	}
}
