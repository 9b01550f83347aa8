package engine

var P = [80]int{0: 100, 1: 100000000, 2: 1000, 3: 50, 5: 4, 6: 1, 10: 1, 12: 12, 13: 12, 14: 25, 15: 10, 20: 25, 21: 1000, 22: 2000, 23: 10000, 24: 200, 25: 95, 26: 16, 27: 2, 29: 1, 33: 15, 34: 100, 35: 64, 36: 50, 38: 50, 39: 90, 40: 2, 44: 2, 48: 50, 49: 100, 50: 3}
var Stat [8]int

// order chooses what to branch on.
type order struct {
	// activity weighs each variable by the failures that it had a part in, recent ones most.
	activity []float32
	step     float32
	heat [81][16]float32
	// phase holds the value that each variable had last.
	phase []Mask
	// restarts counts them, and restartAt is the number of conflicts at which the next is due.
	restarts, restartAt int
}

func (o *order) reset() {
	o.activity, o.phase, o.step = o.activity[:0], o.phase[:0], 1
	o.heat = [81][16]float32{}
	o.restarts, o.restartAt = 0, P[1]
}

func (o *order) copyFrom(from *order) {
	o.activity, o.phase = append(o.activity, from.activity...), append(o.phase, from.phase...)
	o.heat = from.heat
	o.step, o.restarts, o.restartAt = from.step, from.restarts, from.restartAt
}

func (o *order) addVar() { o.activity, o.phase = append(o.activity, 1), append(o.phase, 0) }

// Favour makes a variable likelier to be branched on before any failure has shown what matters.
func (e *Engine) Favour(v Var, weight float32) { e.order.activity[v] += weight }

// Prefer makes the search try one of these values first for a variable.
func (e *Engine) Prefer(v Var, values Mask) { e.order.phase[v] = values }

func (o *order) bump(v Var) { o.activity[v] += o.step }

func (o *order) decay() {
	if o.step *= 1 + 1/float32(P[0]); o.step > 1e20 {
		for v := range o.activity {
			// The floor keeps the numbers out of the slow subnormal range.
			o.activity[v] = max(o.activity[v]/o.step, 1e-20)
		}
		for v := range o.heat { for i := range o.heat[v] { o.heat[v][i] = max(o.heat[v][i]/o.step, 1e-20) } }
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

func (e *Engine) warm(v Var, m Mask) {
	if v >= 81 { return }
	step := e.order.step
	if rest := e.root[v] &^ m; rest.Single() && m != 0 {
		m = rest
	} else if P[51] == 1 {
		step /= float32(m.Count())
	} else if P[51] == 2 && rest.Count() < m.Count() {
		m = rest
		step /= float32(m.Count())
	}
	for ; m != 0; m &= m - 1 {
		e.order.heat[v][m.Min()&15] += step
	}
}

func (e *Engine) branch() (Literal, bool) {
	if P[50] > 0 && e.conflicts > 10 && e.cells == 81 && e.digits < 1024 {
		var top float32
		var l Literal
		var sums [10][27]float32
		var counts [10][27]uint8
		var hot [10][27]uint8
		for v, d := range e.dom[:81] {
			if d.Single() { continue }
			var sum, hi float32
			var best Mask
			for m := d; m != 0; m &= m - 1 {
				x := m.Min()
				h := e.order.heat[v][x]
				sum += h
				if h > hi { hi, best = h, m&-m }
				if P[50] >= 3 {
				for _, k := range [3]int{v/9, 9+v%9, 18+v/27*3+v%9/3} {
					if counts[x][k] == 0 || h > e.order.heat[hot[x][k]][x] { hot[x][k] = uint8(v) }
					sums[x][k] += h
					counts[x][k]++
				}}
			}
			n := perValue[d.Count()]
			if P[50] == 1 { sum = hi; if P[52] > 0 { sum *= n } } else { sum *= n*n; if P[52] > 0 { sum *= n } }
			if sum > top { top, l = sum, In(Var(v), best) }
		}
		if P[50] >= 3 {
			for x := range sums { for k, s := range sums[x] {
				n := perValue[counts[x][k]]
				s *= n*n
				if P[52] > 0 { s *= n }
				if s > top { top, l = s, In(Var(hot[x][k]), Bit(x)) }
			}}
		}
		if top > 0 { return l, true }
	}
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
