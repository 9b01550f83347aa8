package statements

// Parts of keys that several gists share.
const (
	twoCells     = `?2 (cell|digit|adjacent|neighbour|circle|end|join|orthogonally)`
	noRepeats    = `((not (be |contain )?|without |no |non |with no )repeat|no digit (may )?(be )?repeat|(be|contain|of) different digit|digit (\S+ ){0,3}be different( from eachother)?)`
	mayRepeat    = `(may (be |contain )?repeat|repeat (digit )?(be )?(allow|possible)|may appear (multiple time|more than once)|neednot be different)`
	ifAllowed    = `((if|where|as long as|as|given) (otherwise )?(allow( by (other |normal |sudoku )*rule)?|(other |normal |sudoku )*(rule|sudoku) (allow( it)?|be respect)|they (follow|obey|not divide) (other |normal |sudoku )*rule|they be in different box)|unless they share row column or box)`
	threeCells   = `3 ((adjacent|consecutive|sequential|neighbour|join) )?(cell|digit)`
	fromBulb     = `(from|start( at| with| in| on)?|smallest (digit )?(be )?(in|at|on)) (\S+ )?(bulb|base|circle|round end)|bulb contain smallest`
	anyOrder     = `in (any|some|no particular|arbitrary|random) order|not necessarily (be )?in (\S+ )?order|any order`
	tensAndUnits = `(whose )?tens ~ 1 (end )?circle ~ (unit|ones) ~ other`
	// everywhere refuses a rule of the whole grid that is said of some cells.
	everywhere = `-given|^edge|on edge`
	// noConverse refuses "all are given", and "consecutive digits are joined by a dot", which are rules of their own.
	noConverse = `-be given|(consecutive|sum|ratio|double) .*be (join|place)`

	outsideWords = `outside clue row column direction side edge border see seen look start count or beside`
	// outsideKey says that a clue is outside the grid.
	outsideKey = `outside|surround (edge of )?grid|at (border|edge)`
)
