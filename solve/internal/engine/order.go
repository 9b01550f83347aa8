package engine

import "slices"

var P = [80]int{0: 100, 1: 100000000, 2: 1000, 3: 50, 5: 4, 6: 1, 10: 1, 12: 12, 13: 13, 14: 35, 15: 10, 20: 60, 21: 1000, 22: 2000, 23: 10000, 24: 200, 25: 95, 26: 16, 27: 2, 29: 1, 33: 15, 34: 150, 35: 64, 36: 65, 38: 70, 39: 95, 41: 70, 40: 1, 44: 2, 48: 70, 49: 80, 51: 10, 30: 1, 70: 13, 50: 2, 63: 15, 71: 4}
var Stat [8]int

// order chooses what a learner branches on.
type order struct {
	// favour weighs each variable by the clues on it.
	favour []float32
	// heat weighs each value of each variable, from first[v] on, by the
	// failures that it had a part in, recent ones most.
	heat  []float32
	first []int32
	// total is the heat of all a variable's values, with its favour.
	total []float32
	step  float32
	// phase holds the value that each variable had last, or those preferred for it.
	phase []Mask
}

func (o *order) reset() {
	o.favour, o.heat, o.first, o.total, o.phase, o.step = o.favour[:0], o.heat[:0], o.first[:0], o.total[:0], o.phase[:0], 1
}

func (o *order) copyFrom(from *order) {
	o.favour, o.heat, o.first = append(o.favour, from.favour...), append(o.heat, from.heat...), append(o.first, from.first...)
	o.total, o.phase, o.step = append(o.total, from.total...), append(o.phase, from.phase...), from.step
}

func (o *order) addVar(values Mask) {
	o.favour, o.total, o.phase = append(o.favour, 1), append(o.total, 1), append(o.phase, 0)
	o.first, o.heat = append(o.first, int32(len(o.heat))), append(o.heat, make([]float32, values.Max()+1)...)
}

// Favour makes a variable likelier to be branched on before any failure has shown what matters.
func (e *Engine) Favour(v Var, weight float32) {
	e.order.favour[v] += weight
	e.order.total[v] += weight
}

// Prefer makes the search try one of these values first for a variable.
func (e *Engine) Prefer(v Var, values Mask) { e.order.phase[v] = values }

// warm records that a failure needed a variable to have lost some values. If
// that left only one, it is the one left that mattered.
func (e *Engine) warm(v Var, lost Mask) {
	o := &e.order
	if left := e.root[v] &^ lost; left.Single() && left != 0 {
		lost = left
	}
	o.total[v] += o.step
	for heat := o.heat[o.first[v]:]; lost != 0; lost &= lost - 1 {
		heat[lost.Min()] += o.step
	}
}

func (o *order) decay() {
	if o.step *= 1 + 1/float32(P[0]); o.step > 1e20 {
		for _, weights := range [2][]float32{o.heat, o.total} {
			for i := range weights {
				// The floor keeps the numbers out of the slow subnormal range.
				weights[i] = max(weights[i]/o.step, 1e-20)
			}
		}
		o.step = 1
	}
}

// perValue divides weight among some values. A fixed variable scores nothing.
var perValue = func() (shares [65]float32) {
	for n := 2; n < len(shares); n++ {
		shares[n] = 1 / float32(n)
	}
	return shares
}()

// branch chooses a decision, and reports false if every variable is fixed.
func (e *Engine) branch() (Literal, bool) {
	o := &e.order
	var top, hottest float32
	var best Var
	aux := float32(P[51]) / 100
	for v, d := range e.dom {
		score := o.total[v] * perValue[d.Count()]
		if v >= e.cells {
			score *= aux
		}
		if score > top {
			best, top = Var(v), score
		}
	}
	if top == 0 {
		return 0, false
	}
	values := e.dom[best]
	if saved := values & o.phase[best]; saved != 0 {
		values = saved
	}
	choice := In(best, values&-values)
	if P[50] == 0 || e.conflicts < 10 {
		return choice, true
	}
	top = 0
	var hot Var
	var digit int
	for v, d := range e.dom {
		if d.Single() {
			continue
		}
		var sum, most float32
		value, n := 0, perValue[d.Count()]
		for heat, rest := o.heat[o.first[v]:], d; rest != 0; rest &= rest - 1 {
			h := heat[rest.Min()]
			if sum += h; h > most {
				most, value = h, rest.Min()
			}
		}
		if sum *= n * n; v >= e.cells {
			sum *= aux
		} else if most > hottest {
			hottest, hot, digit = most, Var(v), value
		}
		if sum > top {
			top, choice = sum, In(Var(v), Bit(value))
			if saved := d & o.phase[v]; P[52] == 1 && saved != 0 {
				choice = In(Var(v), saved&-saved)
			}
		}
	}
	for at := 0; P[50] > 1 && hottest > 0 && at < len(e.houses); at += e.houseSize {
		if house := e.houseAt(int32(at)); slices.Contains(house, hot) {
			sum, places := float32(0), 0
			for _, cell := range house {
				if e.dom[cell].Has(digit) {
					sum, places = sum+o.heat[int(o.first[cell])+digit], places+1
				}
			}
			if sum*perValue[places]*perValue[places] > top {
				return In(hot, Bit(digit)), true
			}
		}
	}
	return choice, true
}
