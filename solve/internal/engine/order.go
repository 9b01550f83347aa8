package engine

import "slices"

// order chooses what a learner branches on.
type order struct {
	// favour weighs each variable by the clues on it.
	favour []float32
	// discount scales the score of each variable that is no cell.
	discount []float32
	// considered lists the variables that are weighed at each decision, and standing says why each is or is not.
	considered []Var
	standing   []standing
	// recalled counts those that are among them only for a time.
	recalled int
	// heat weighs each value of each variable, from first[v] on, by the
	// failures that it had a part in, recent ones most.
	heat  []float32
	first []int32
	// step is the heat that a failure adds now, and fade is what favour is worth as heat.
	step, fade float32
	// phase holds the value that each variable had last, or those preferred for it.
	phase []Mask
}

// standing says whether a variable is considered. A script may have thousands that
// only name its parts. Those are passed over, unless they had a part in a recent failure.
type standing uint8

const (
	always standing = iota
	passedOver
	recalled
)

// mostRecalled bounds the work of a decision.
const mostRecalled = 400

// PassOver says that the variable added last is seldom worth branching on.
func (e *Engine) PassOver() {
	o := &e.order
	o.considered, o.standing[len(o.standing)-1] = o.considered[:len(o.considered)-1], passedOver
}

// dismiss passes over the colder half of the variables that were recalled.
func (o *order) dismiss(root []Mask) {
	heatOf := func(v Var) float32 { return o.heat[int(o.first[v])+o.hottest(v, root[v])] }
	var heats []float32
	for _, v := range o.considered {
		if o.standing[v] == recalled {
			heats = append(heats, heatOf(v))
		}
	}
	slices.Sort(heats)
	o.considered = slices.DeleteFunc(o.considered, func(v Var) bool {
		if o.standing[v] == recalled && heatOf(v) <= heats[max(len(heats)-mostRecalled/2, 0)] {
			o.standing[v], o.recalled = passedOver, o.recalled-1
		}
		return o.standing[v] == passedOver
	})
}

func (o *order) reset() {
	o.considered, o.standing, o.recalled = o.considered[:0], o.standing[:0], 0
	o.favour, o.heat, o.first, o.phase = o.favour[:0], o.heat[:0], o.first[:0], o.phase[:0]
	o.discount, o.step, o.fade = o.discount[:0], 1, 1
}

func (o *order) copyFrom(from *order) {
	o.considered, o.standing, o.recalled = append(o.considered, from.considered...), append(o.standing, from.standing...), from.recalled
	o.favour, o.heat, o.first = append(o.favour, from.favour...), append(o.heat, from.heat...), append(o.first, from.first...)
	o.phase, o.discount = append(o.phase, from.phase...), append(o.discount, from.discount...)
	o.step, o.fade = from.step, from.fade
}

func (o *order) addVar(values Mask) {
	o.considered, o.standing = append(o.considered, Var(len(o.standing))), append(o.standing, always)
	o.favour, o.discount, o.phase = append(o.favour, 1), append(o.discount, notCell), append(o.phase, 0)
	o.first, o.heat = append(o.first, int32(len(o.heat))), append(o.heat, make([]float32, values.Max()+1)...)
}

// Favour makes a variable likelier to be branched on before any failure has shown what matters.
func (e *Engine) Favour(v Var, weight float32) {
	e.order.favour[v] = max(e.order.favour[v]+weight, 0.01)
}

// Prefer makes the search try one of these values first for a variable.
func (e *Engine) Prefer(v Var, values Mask) { e.order.phase[v] = values }

// warm records that a failure needed a variable to have lost some values. If
// that left only one, it is the one left that mattered.
func (e *Engine) warm(v Var, lost Mask) {
	o := &e.order
	if o.standing[v] == passedOver {
		o.considered, o.standing[v], o.recalled = append(o.considered, v), recalled, o.recalled+1
	}
	if left := e.root[v] &^ lost; left.Single() && left != 0 {
		lost = left
	}
	for heat := o.heat[o.first[v]:]; lost != 0; lost &= lost - 1 {
		heat[lost.Min()] += o.step
	}
}

// cool makes later failures count for a hundredth more.
func (o *order) cool() {
	if o.step *= 1.01; o.step > 1e20 {
		// The floor keeps the numbers out of the slow subnormal range.
		const floor = 1e-20
		for i := range o.heat {
			o.heat[i] = max(o.heat[i]/o.step, floor)
		}
		o.step, o.fade = 1, floor
	}
}

// perValue divides weight among some values. A fixed variable scores nothing.
var perValue = func() (shares [65]float32) {
	for n := 2; n < len(shares); n++ {
		shares[n] = 1 / float32(n)
	}
	return shares
}()

// notCell discounts the other variables, since deciding one of them seldom settles much.
const notCell = 0.1

// branch decides the variable whose values are hottest on average and fewest, or
// else places the hottest digit if by that measure a house beats it. It reports
// false if every variable is fixed.
func (e *Engine) branch() (Literal, bool) {
	o := &e.order
	var top, hottest float32
	var best, hotCell Var
	if o.recalled > mostRecalled {
		o.dismiss(e.root)
	}
	for _, v := range o.considered {
		d := e.dom[v]
		if d.Single() {
			continue
		}
		var sum, most float32
		for heat, rest := o.heat[o.first[v]:], d; rest != 0; rest &= rest - 1 {
			h := heat[rest.Min()]
			if sum += h; h > most {
				most = h
			}
		}
		n := perValue[d.Count()]
		score := (sum*n + o.favour[v]*o.fade) * n
		if int(v) >= e.cells {
			score *= o.discount[v]
		} else if most > hottest {
			hottest, hotCell = most, v
		}
		if score > top {
			best, top = v, score
		}
	}
	if top == 0 {
		open := slices.IndexFunc(e.dom, func(d Mask) bool { return !d.Single() })
		if best = Var(open); open < 0 {
			return 0, false
		}
	}
	if hottest > 0 {
		if digit := o.hottest(hotCell, e.dom[hotCell]); e.inHouses(hotCell, digit) > top {
			return In(hotCell, Bit(digit)), true
		}
	}
	values := e.dom[best]
	if saved := values & o.phase[best]; saved != 0 {
		values = saved
	}
	return In(best, Bit(o.hottest(best, values))), true
}

func (o *order) hottest(v Var, values Mask) int {
	heat, best := o.heat[o.first[v]:], values.Min()
	for value := range values.Values {
		if heat[value] > heat[best] {
			best = value
		}
	}
	return best
}

// inHouses is the best score of a digit's places among a cell's houses.
func (e *Engine) inHouses(cell Var, digit int) (top float32) {
	for _, w := range e.wakes[cell] {
		for bit := range Mask(w.bits).Values {
			if i := 64*w.word + bit; e.propagators[i] == nil {
				heat, places := float32(0), 0
				for _, place := range e.houseAt(e.house[i]) {
					if e.dom[place].Has(digit) {
						heat, places = heat+e.order.heat[int(e.order.first[place])+digit], places+1
					}
				}
				top = max(top, heat*perValue[places]*perValue[places])
			}
		}
	}
	return top
}
