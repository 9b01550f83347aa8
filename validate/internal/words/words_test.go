package words

import "testing"

func TestPlural(t *testing.T) {
	for noun, want := range map[string]string{
		"frame sum": "frame sums", "sandwich": "sandwiches", "magic box": "magic boxes", "outside digits": "outside digits",
		"cage with a choice of totals": "cages with a choice of totals",
	} {
		if got := Plural(noun); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
