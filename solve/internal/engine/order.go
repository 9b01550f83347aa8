package engine

var P = [32]int{0: 95, 1: 100, 2: 1000, 3: 50, 5: 4, 6: 1, 10: 1, 11: 9, 12: 12, 13: 12, 14: 40, 15: 10, 20: 50, 21: 20000, 22: 8}
var Stat [8]int

// order chooses what to branch on.
type order struct {
	// activity weighs each variable by the failures that it had a part in, recent ones most.
	activity []float32
	step     float32
	// phase holds the value that each variable had last.
	phase []Mask
	// restarts counts them, and restartAt is the number of conflicts at which the next is due.
	restarts, restartAt int
}

func (o *order) reset() {
	o.activity, o.phase, o.step = o.activity[:0], o.phase[:0], 1
	o.restarts, o.restartAt = 0, P[1]
}

func (o *order) copyFrom(from *order) {
	o.activity, o.phase = append(o.activity, from.activity...), append(o.phase, from.phase...)
	o.step, o.restarts, o.restartAt = from.step, from.restarts, from.restartAt
}

func (o *order) addVar() { o.activity, o.phase = append(o.activity, 1), append(o.phase, 0) }

// Favour makes a variable likelier to be branched on before any failure has shown what matters.
func (e *Engine) Favour(v Var, weight float32) { e.order.activity[v] += weight }

// Prefer makes the search try one of these values first for a variable.
func (e *Engine) Prefer(v Var, values Mask) { e.order.phase[v] = values }

func (o *order) bump(v Var) { o.activity[v] += o.step }

func (o *order) decay() {
	if o.step *= 100 / float32(P[0]); o.step > 1e20 {
		for v := range o.activity {
			// The floor keeps the numbers out of the slow subnormal range.
			o.activity[v] = max(o.activity[v]/o.step, 1e-20)
		}
		o.step = 1
	}
}

// perValue divides activity among a variable's values. A fixed one scores nothing.
var perValue = func() (shares [65]float32) {
	for n := 2; n < len(shares); n++ {
		shares[n] = 1 / float32(n)
	}
	return shares
}()

// busiest is the open variable among the first n with the most activity for each value.
func (e *Engine) busiest(n int) (best Var, found bool) {
	var top float32
	activity := e.order.activity[:n]
	for v, d := range e.dom[:n] {
		if score := activity[v] * perValue[d.Count()]; score > top {
			best, top = Var(v), score
		}
	}
	return best, top > 0
}

func (e *Engine) branch() (Literal, bool) {
	v, found := e.busiest(len(e.dom))
	if !found {
		return 0, false
	}
	values := e.dom[v]
	if saved := values & e.order.phase[v]; saved != 0 {
		values = saved
	}
	return In(v, values&-values), true
}

// scheduleRestart follows the Luby sequence: 1 1 2 1 1 2 4 ...
func (o *order) scheduleRestart(conflicts int) {
	o.restarts++
	n := o.restarts + 1
	for n&(n+1) != 0 {
		n -= 1<<Mask(n).Max() - 1
	}
	o.restartAt = conflicts + P[1]*(n+1)/2
}
