package solve

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// phrases lists the ways to write each type, parted by " ; ". Those before " ;; " end the recursion.
// A hole such as <int> is filled in turn, and in a statement $ stands for a block.
type phrases map[string]string

var digitPhrases = phrases{
	"small": "0 ; 1 ; 2 ; 3 ; 4 ; -1 ;; 5",
	"int": `<small> ; n ; m ; digit[<cell>] ; digit[<cell>] ; digit[<cell>] ;; (<int> + <int>) ; (<int> - <int>) ; (<int> * <int>) ;
		(<int> // <int>) ; (<int> % <int>) ; (<int> % 3) ; (<int> * 37) ; abs(<int>) ; (-<int>) ; (<int> if <bool> else <int>) ;
		sum(<list>) ; len(<list>) ; min(<list>) ; max(<list>) ; max(<int>, <int>) ; <list>[<int>] ; <list>[<small>] ; len(<set>) ;
		count(<list>, <int>) ; number(digits(<cells>)) ; product(digits(<cells>)) ; <list>.index(<int>) ; d.get(<int>, <int>) ; d[<int>] ;
		len(d) ; len(<text>) ; int(<text>) ; <text>.find(<text>) ; <text>.count("1") ; <cell>.row ; (<int> & <int>) ; (<int> | <int>) ;
		(<int> ^ <int>) ; (<int> << digit[<cell>] % 3) ; (<int> >> 1) ; (<int> or <int>) ; (<int> and <int>) ; int(<bool>) ;
		sum([<bool> for n in <list>]) ; max(<list>, key=lambda n: <int>) ; min(<cells>, key=lambda c: <int>).column ; len(<cells>) ;
		(lambda n, m=2: <int>)(<int>) ; {1: <int>, 2: <int>, 3: 7}[<int>]`,
	"bool": `b ; digit[<cell>] < digit[<cell>] ; digit[<cell>] % 2 == 0 ; digit[<cell>] > 2 ; True ;; (<int> == <int>) ; (<int> != <int>) ;
		(<int> < <int>) ; (<int> <= <int>) ; (<int> >= <int>) ; (not <bool>) ; (<bool> and <bool>) ; (<bool> or <bool>) ;
		((<bool>) == (<bool>)) ; (<int> in <list>) ; (<int> not in <set>) ; (<int> in d) ; (<list> == <list>) ; (<list> < <list>) ;
		(<set> == <set>) ; (<set> <= <set>) ; distinct(<list>) ; all([<bool> for n in <list>]) ; any([<bool> for c in <cells>]) ;
		bool(<list>) ; (<text> == <text>) ; (<text> < <text>) ; (<text> in <text>) ; <text>.startswith(<text>) ; (<cell> == <cell>) ;
		(<cell> in <cells>) ; ((<int>, <int>) <= (<int>, <int>)) ; renban(<list>) ; whisper(<list>, 2) ; palindrome(<list>) ;
		x_sum(<list>, <int>) ; sandwich(<list>, <int>) ; between(<list>) ; zipper(<list>) ; is_prime(digit[<cell>] + digit[<cell>]) ;
		distinct([<set>, <set>]) ; (<int> in range(<small>, <int>)) ; (cell(<int>, <small>) != None) ; (sum(<list>) == sum(<list>))`,
	"list": `xs ; ys ; digits(<cells>) ; digits(<cells>) ; [1, 2, 4] ;; [<int>, <int>] ; [] ; [<int> for n in <list>] ; [n for n in <list> if <bool>] ;
		[<int> for c in <cells> if <bool>] ; <list>[<int>:] ; <list>[:<int>] ; <list>[<int>:<int>] ; <list>[::-1] ; <list>[<int>::2] ;
		<list>[<int>:<int>:-2] ; (<list> + <list>) ; sorted(<list>) ; sorted(<list>, reverse=<bool>) ; sorted(<list>, key=lambda n: <int>) ;
		reversed(<list>) ; list(<set>) ; sorted(<set>) ; d.values() ; d.keys() ; [<int> for n, m in pairs(<list>)] ;
		[<int> for n, m in zip(<list>, <list>)] ; [<int> for n, m in enumerate(<list>)] ; [sum(w) for w in windows(<list>, 2)] ;
		list(range(digit[<cell>])) ; list(range(<int> % 4, digit[<cell>], 2)) ; (<list> if <bool> else <list>) ; ([<int>] * (<int> % 3)) ;
		[<int> for n, m in d.items()] ; [sum(run) for run in segments(<list>, lambda n: <bool>)] ; [len(e) for e in <text>.elems()]`,
	"set": `s ; set(digits(<cells>)) ; set([1, 3]) ;; set(<list>) ; (<set> | <set>) ; (<set> & <set>) ; (<set> - <set>) ; (<set> ^ <set>) ;
		(<set> if <bool> else <set>)`,
	"text": `t ; "12" ; str(digit[<cell>]) ;; str(<int>) ; (<text> + <text>) ; "".join([str(n) for n in <list>]) ; <text>[::-1] ; <text>[<int>:] ;
		(<text> if <bool> else <text>) ; ("%d" % digit[<cell>]) ; <text>[<small>] ; ["1", "23", "4"][<int>]`,
	"cell": `@ ; @ ; @ ; @ ; c ;; @ ; @ ; @ ; @ ; @ ; cell(digit[@], 1) ; cell(digit[@], digit[@]) ; <cells>[<int>] ; (<cell> if <bool> else <cell>)`,
	"cells": `[@, @] ; [@, @, @] ; rows[0][:4] ; neighbours(@) ; columns[-1][:3] ;; [@, @, @, @] ; [<cell>, <cell>] ; neighbours(<cell>) ;
		[c for c in <cells> if <bool>] ; <cells>[:<int>] ; ray(<cell>, "E")[:3] ; sorted(<cells>, key=lambda c: digit[c])`,
	"statement": `n = <int> ; m = <int> ; n += <int> ; m += digit[<cell>] ; b = <bool> ; xs = <list> ; ys = <list> ; xs.append(<int>) ; ys.append(n) ;
		xs += list(<list>) ; xs[<int>] = <int> ; xs.insert(<int>, <int>) ; n = xs.pop() ; m = ys.pop(<int>) ; xs.remove(<int>) ; s.add(<int>) ;
		s.discard(<int>) ; s = <set> ; d[<int>] = <int> ; d[digit[c]] = d.get(digit[c], 0) + 1 ; n = d.pop(<int>, 0) ; m = d.setdefault(<int>, n) ;
		t += <text> ; t = <text> ; c = <cell> ; n, m = m, <int> ; n, m = <list>[:2] ; require(<bool> or <bool>) ; <jump> ; <jump> ;;
		if <bool>:$ ; if <bool>:$ ; if <bool>:$else:$ ; if <bool>:$elif <bool>:$else:$ ; for n in list(<list>):$ ; for c in <cells>:$ ;
		for m in digits(<cells>):$ ; for n in ys:$ ; for m in list(<set>):$`,
	"digest": `n ; m ; int(b) ; len(xs) ; sum(ys) ; sum([i * x for i, x in enumerate(xs)]) ; sum(s) ; len(t) ; c.column ; sum(d.values()) ; len(d) ;; <int>`,
	"demand": `<bool> ; <int> % 2 == 0 ; (<digest> + <digest> + <digest>) % 2 == 1 ; (<digest> + <int>) % 3 != 0 ; <int> > <digest> ; <digest> == <int> ;; <bool>`,
}

// with adds ways to write some types.
func (p phrases) with(more phrases) phrases {
	both := maps.Clone(p)
	for kind, ways := range more {
		last, deeper, _ := strings.Cut(ways, " ;;")
		ownLast, ownDeeper, _ := strings.Cut(p[kind], " ;;")
		both[kind] = ownLast + " ; " + strings.Repeat(last+" ;", 2) + " ;; " + ownDeeper + " ; " + strings.Repeat(deeper+" ;", 4)
	}
	return both
}

// author writes random scripts that are well typed, though any step may fail on some grids.
type author struct {
	*rand.Rand
	phrases
	// cells are those that it names, and jumps what it may leave the current block by.
	cells []model.Cell
	jumps []string
}

var hole = regexp.MustCompile(`<[a-z]+>|@|\$`)

func (a *author) pick(kind string, depth int) string {
	ways, deeper, _ := strings.Cut(a.phrases[kind], " ;;")
	if depth > 0 && a.IntN(4) > 0 {
		ways = deeper
	}
	for list := strings.Split(ways, ";"); ; {
		if way := strings.TrimSpace(list[a.IntN(len(list))]); way != "" {
			return way
		}
	}
}

func (a *author) fill(way string, depth int, block func() string) string {
	return hole.ReplaceAllStringFunc(way, func(name string) string {
		switch name {
		case "@":
			return a.cells[a.IntN(len(a.cells))].String()
		case "$":
			return block()
		case "<jump>":
			return a.fill(a.jumps[a.IntN(len(a.jumps))], depth, nil)
		}
		return a.fill(a.pick(strings.Trim(name, "<>"), depth), depth-1-a.IntN(2), nil)
	})
}

func (a *author) block(indent string, depth, length int) (text string) {
	for range length {
		way, jumps := a.pick("statement", depth), a.jumps
		if strings.HasPrefix(way, "for") {
			a.jumps = append([]string{"break", "continue"}, jumps...)
		}
		text += "\n" + indent + a.fill(way, a.IntN(3), func() string { return a.block(indent+"    ", depth-1, 1+a.IntN(2)) + "\n" + indent })
		a.jumps = jumps
	}
	return text
}

// script begins with a prelude, and has its statements at the top or in a function.
func (a *author) script(prelude string) string {
	start := a.fill(`n, m, b, c, t, s, d, xs, ys = digit[@], 1, False, @, "", set(), {2: 1}, digits([@, @]), [3]`, 0, nil)
	demand := a.fill("<demand>", 1+a.IntN(3), nil)
	if a.jumps = []string{"pass"}; a.IntN(2) == 0 {
		return fmt.Sprintf("%s\n%s%s\nrequire(%s)\n", prelude, start, a.block("", 2, a.IntN(3)), demand)
	}
	a.jumps = []string{"return <bool>"}
	return fmt.Sprintf("%s\ndef rule():\n    %s%s\n    return %s\nrequire(rule() == %s)\n",
		prelude, start, a.block("    ", 2, a.IntN(4)), demand, []string{"True", "False"}[a.IntN(2)])
}
