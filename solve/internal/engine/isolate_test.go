package engine

import "testing"

// follows gives its second variable the domain of its first.
type follows [2]Var

func (f follows) Propagate(e *Engine) bool { return e.Narrow(f[1], e.Domain(f[0]), 0) }

func (f follows) Explain(e *Engine, _ Var, lost Mask, _ int32) Mask {
	e.Need(f[0], lost)
	return lost
}

func TestASuppositionPassesOverWhatIsMuted(t *testing.T) {
	digits, two := Span(1, 4), Bit(2)
	e := New(3, digits)
	defer e.Release()
	for _, f := range []follows{{0, 1}, {1, 2}} {
		e.Add(f, f[:])
	}
	if !e.Isolate() {
		t.Fatal("the engine is refuted")
	}
	for _, c := range []struct {
		muted Muted
		last  Mask
	}{{e.Watching(func(v Var) bool { return v == 2 }), digits}, {nil, two}} {
		if !e.Suppose([]Var{0}, []Mask{two}, c.muted) || e.Domain(1) != two || e.Domain(2) != c.last {
			t.Errorf("with %b muted, the domains are %b and %b", c.muted, e.Domain(1), e.Domain(2))
		}
	}
}
