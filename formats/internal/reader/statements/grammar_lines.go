package statements

import "github.com/gridlint/gridlint/model"

// linePhrases are about thermometers, arrows and coloured lines.
func linePhrases() []phrase {
	const (
		along    = `[ on ( @line | it ) ]`
		from     = `[ ( from | with | to ) ( NEIGHBOUR !adjacent | eachother ) ` + along + ` ]`
		diamonds = `[ digit ( in | on | of ) ] [ 2 ] [ join ] diamond [ digit | end | endpoint ]`
		level    = `( stay | remain | be ) ( same | equal | constant )`
		inRing   = `[ given | same ] [ digit of ] ( digit | sum | #? digit ( digit | sum ) ) [ given | place | contain | appear ] ( in | on | of ) RING | RING [ digit | sum ]`
		between  = `[ digit | those | ones ] [ of | in | on ] [ 2 ] [ digit | 1 ] [ place | given | join ] [ in | on | at | of ] ENDS`
		mirror   = `[ at | of | with ] ( equal distance | equidistant | same distance | equally ( far | distant | space ) ) [ away ] ( from | to ) [ either side of ] [ circle ] ( middle | end ) [ cell | digit | dot | point | ~circle | position ] [ of @line ] [ < CENTRE > | CENTRE ]`
	)
	line, path := on(Line), on(Line, Diagonal)
	thermo := on(Thermometer, Line)
	arrow := on(Arrow, Line).is(model.Arrow)
	whisper := path.with(adjacent | joined | two).is(model.Whisper)
	steps := path.with(adjacent | joined | two)
	return []phrase{
		predicate(`( [ be ] increase | get larger | go up | be in increase order | form increase sequence ) [ in ( digit | size | order ) ] [ on @ ] FROMBULB`, thermo.is(model.Thermometer)),
		predicate(`[ be ] increase [ in ( digit | size ) ] | be in increase order`, on(Thermometer).is(model.Thermometer)),
		place(Thermometer, `[ start | read | move | go ] [ away ] from BULB [ to TIP ] | start at BULB`),
		predicate(`decrease`, on(Thermometer).not().is(model.SlowThermometer)),
		predicate(level+` | contain same digit`, on(Thermometer).may().with(adjacent).explains(model.SlowThermometer)),
		predicate(`decrease ( toward BULB | from TIP to BULB )`, thermo.is(model.Thermometer)),
		predicate(`[ either ] ( increase or `+level+` | `+level+` or increase ) [ on @ ] [ FROMBULB ] | increase FROMBULB or `+level, on(Thermometer).is(model.SlowThermometer)),
		predicate(`[ either ] ( increase or `+level+` | `+level+` or increase ) FROMBULB`, line.is(model.SlowThermometer)),
		predicate(`decrease [ but may `+level+` ] FROMBULB | increase toward BULB`, thermo.not().is(model.SlowThermometer)),
		tail(`by any amount | in step of any size`, on(Thermometer).explains(model.Thermometer)),
		predicate(`contain possible digit`, line.needNot().explains(model.Between)),
		tail(`[ but | though ] not necessarily ( consecutively | by 1 | in step of 1 )`, on(Thermometer).explains(model.Thermometer)),

		predicate(`SUMTO ( `+inRing+` )`, arrow),
		predicate(`EQUAL ( `+inRing+` )`, arrow.needing(summed)),
		statement(`( `+inRing+` ) [ with arrow [ join ] ] ( EQUAL | show | contain ) sum [ of ] [ CELL ] [ ON | of ] [ path of ] [ join | own ] @arrow [ shaft | path | line ] [ ( come | emerge | extend | start ) from it | join to it ]`, on(Arrow).is(model.Arrow)),
		remark(`[ #? digit ] ( pill [ digit | sum ] | digit in pill | sum | digit ) [ ( be | contain | show | form ) #? digit ( digit | sum ) ] READING | pill ( be | contain | show | form ) #? digit ( digit | sum ) [ READING ]`, model.Arrow, model.ProductArrow),
		remark(`#? digit ( circle | pill | bulb ) [ be read as #? digit digit ] READING | #? digit ( circle | pill | bulb ) be read as #? digit digit [ from ] left to right`, model.Arrow),
		tail(`READING`, on(Arrow).explains(model.Arrow)),
		remark(`( if | where | when ) ( circle contain ( multiple | more than 1 | 2 | several ) arrow [ 1 ] | ( multiple | 2 ) arrow ( share | come from | be join to ) [ same | 1 ] circle ) arrow ( sum to ( it | circle | digit ) ( separately | independently | individually ) | be ( count | sum ) ( separately | independently ) ) | [ multiple ] arrow [ from [ same | 1 ] circle ] ( sum [ to ( it | digit | circle ) ] | count | be sum ) ( separately | independently ) | arrow not branch`, model.Arrow),
		predicate(`( SUMTO sum of | contain same sum as [ sum of ] | SUMTO same sum as ) `+between, line.is(model.DoubleArrow)),
		{role: rolePlace, pattern: `ON @line contain 2 ~circle as endpoint`},
		predicate(`( EQUAL ) sum of `+between, line.needing(summed).is(model.DoubleArrow)),

		predicate(`[ contain digit ] ( differ [ in digit ] `+from+` by ATLEAST | ( contain | with ) difference [ in digit ] [ of ] ATLEAST | contain minimum difference of # | be ATLEAST ( apart | different | away ) | be join by ATLEAST ) [ in digit ] `+from, whisper),
		statement(`consecutive digit on @line ( differ by | contain difference of ) ATLEAST !adjacent`, whisper),
		predicate(`be ATLEAST`, whisper.needing(differenced)),
		predicate(`[ HOLD | join | there be ] [ of ] { UNIQUE !unique } ( set | sequence ) of [ digit ] { UNIQUE !unique | and } consecutive { UNIQUE !unique | and } [ digit ] !set | `+
			`[ HOLD | be occupy by ] { UNIQUE !unique | and } consecutive { UNIQUE !unique | and } ( set | sequence ) [ of [ UNIQUE !unique ] digit ] !set | `+
			`[ HOLD ] ( UNIQUE [ and ] consecutive | consecutive [ and ] UNIQUE ) [ digit ] !unique`, line.claims(claimConsecutive)),
		predicate(`[ HOLD ] { UNIQUE !unique } ( ( set | sequence ) of { UNIQUE !unique } non consecutive { UNIQUE !unique } digit | non consecutive ( set | sequence ) [ of digit ] ) !two`,
			line.with(two).claims(claimNotConsecutive)),
		predicate(`HOLD ( UNIQUE set of digit | set of UNIQUE digit )`, line.claims(claimNoRepeat)),
		predicate(`be ( ( same | equal ) or consecutive | consecutive or ( same | equal ) ) [ ( with | to ) other CELL on line ] !two !unique`, line.not().with(two).claims(claimNotConsecutive)),
		predicate(`[ HOLD ] non consecutive UNIQUE digit !two !unique`, line.claims(claimNotConsecutive)),
		predicate(`contain ( repeat or consecutive | consecutive or repeat ) digit !two !unique`, line.not().with(two).claims(claimNotConsecutive)),
		predicate(`form @line sequence !naming`, line.claims(claimNamed)),
		statement(`on @line there not be ( consecutive or repeat | repeat or consecutive ) digit !two !unique`, line.claims(claimNotConsecutive)),
		predicate(`be consecutive ( with | to ) other CELL [ on @line ] !two`, line.not().with(two).claims(claimNotConsecutive)),
		predicate(`[ be | appear ] [ place | arrange ] in ( any | some ) order`, line.may().claims(claimAnyOrder)),
		predicate(`( be | appear ) in [ any ] [ particular | sequential | consecutive ] order`, line.needNot().claims(claimAnyOrder)),
		predicate(`be ( arrange | rearrange ) ( to form | in ) ( consecutive ( sequence | set ) | ( sequence | set ) of consecutive digit ) !set`, line.may().claims(claimConsecutive)),
		tail(`ANYORDER`, line.with(two).claims(claimAnyOrder)),
		tail(`( regardless of | no matter ) [ their ] ( position | order | where they be ) [ on @line ] | anywhere on line | wherever they be on line | [ even if | whether ] [ they be ] adjacent or not`, line.with(two).explains(model.Nabner)),
		predicate(`BOTHWAYS`, line.is(model.Palindrome)),
		tail(`( that | in which digit on line | ( sequence | set ) [ of digit ] ) [ be ] BOTHWAYS`, line.is(model.Palindrome)),
		predicate(`form ( sequence | set ) BOTHWAYS`, line.is(model.Palindrome)),
		predicate(`[ ( contain | be ) digit ] [ be | lie ] [ numerically ] [ in digit ] [ in ] between [ in digit | and not equal to ] `+between+` [ exclusive | in digit | numerically | not inclusive ]`, line.is(model.Between)),
		{role: rolePlace, pattern: `( ON @line ( between | join [ by ] ) [ 2 ] ~circle [ cell ] | non circle CELL )`},
		predicate(`[ be ] larger than [ digit in ] ( 1 | smaller | smallest ) [ of ] [ ENDS ] and ( smaller | less ) than [ digit in ] ( other | larger | largest ) [ of ] [ ENDS ]`, line.is(model.Between)),
		predicate(`alternate [ between ] ( [ in ] parity [ odd or even ] | odd ( and | or ) even [ digit ] | even ( and | or ) odd [ digit ] )`, steps.is(model.Parity)),
		predicate(`alternate between LOWMIDHIGH and LOWMIDHIGH !alternate`, steps.is(model.Pairs)),
		predicate(`1 be odd and ( 1 | other ) [ be ] even | 1 be even and ( 1 | other ) [ be ] odd`, steps.needing(adjacent|joined).is(model.Parity)),
		predicate(`( contain | be of ) ( different | opposite ) parity [ odd or even ] | ( contain | be | consist of ) [ 1 ] ( odd [ digit ] and [ 1 ] even | even [ digit ] and [ 1 ] odd ) [ digit ] | SUMTO odd [ digit ]`,
			steps.needing(adjacent).is(model.Parity)),
		predicate(`contain [ complete | full | 3 ] [ set of ] ( different remainder | residual | residue | remainder ) [ when divide by | modular ] 3 | ( be | contain ) different modular 3`, line.needing(three).is(model.Modular)),
		predicate(`( contain | comprise ) ( complete | full ) set of digit modular 3`, line.needing(three).is(model.Modular)),
		remark(`1 each of #set #set [ and ] #set | ONEOFSET ONEOFSET [ and ] ONEOFSET`, model.Modular),
		predicate(`contain [ exactly | atleast ] 1 digit from ( each of [ follow ] [ set ] [ : ] | set ) #set [ and ] #set [ and ] #set`, line.needing(three).is(model.Entropic)),
		statement(`[ on @line ] [ pair of | 2 ] CELL [ on @line ] [ be ] `+mirror+` [ on @line ] SUMTO ( [ CELL ( in | at | on | of ) ] ( middle [ cell | digit | dot | ~circle | position ] | dot | position ) [ of @line ] | same ( sum | digit ) )`, line.is(model.Zipper)),
		statement(`[ on @line ] CELL [ on @line ] [ be ] ( `+mirror+` | equidistant from @line middle ) ( be ( same | equal ) | contain same digit )`, line.is(model.Palindrome)),
		remark(`[ ( for | on | if ) ( odd length line | line ( of | with | contain ) odd length ) ] [ sum be digit ( in | at ) middle [ cell ] [ of @line ] | middle ( cell | digit ) ( be | show | contain ) sum | sum be middle digit ] [ < CENTRE > ]`, model.Zipper),
		remark(`difference may [ or not ] ( be different | differ | vary ) ( ( for | on | between ) [ different ] line | from line to line ) | [ different ] line may contain different difference`, model.SameDifference, model.Sequence),
		remark(`( difference | sum ) [ be to ] be ( determine | deduce ) [ by solver ] [ for ~line ]`, model.SameDifference, model.RegionSum, model.EqualSums, model.Zipper),
		predicate(`[ contain digit ] ( alternate | cycle ) [ in digit ] ( between | through ) [ set [ of ] ] ( #set #set [ and ] #set | LOWMIDHIGH LOWMIDHIGH [ and ] LOWMIDHIGH ) [ in same [ continuous ] order | in 1 direction or other ]`, line.is(model.Entropic)),
		predicate(`contain ONEOFSET { [ and ] ONEOFSET }`, line.needing(run).is(model.DigitSets)),
		predicate(`( contain | differ by ) ( same | constant ) ( difference | amount | #value )`, steps.needing(adjacent).is(model.SameDifference)),
		predicate(`HOLD arithmetic ( sequence | progression ) [ in order ] | contain digit in order with same difference between adjacent ( pair | digit )`, line.is(model.Sequence)),
		predicate(`[ be ] ( divide in | consist of | make up of ) [ 1 or more ] { non overlap | adjacent | consecutive } ( set | segment ) [ of [ adjacent ] CELL ] ( SUMTO | with sum of ) #`, line.is(model.TenLine),
			line.may().is(model.TenLine)),
		predicate(`[ be ] divide in [ 1 or more ] [ non overlap ] ( set | segment ) and ( set | segment ) SUMTO #`, line.is(model.TenLine), line.may().is(model.TenLine)),
		predicate(`be divide in 1 or more non overlap ( set | segment )`, line.explains(model.TenLine), line.may().explains(model.TenLine)),
		predicate(`[ contain digit ] SUMTO # !bare`, line.needing(segmented).is(model.TenLine)),
		remark(`cell [ on line ] ( be part of | belong to ) [ exactly ] [ 1 ] ( set | segment )`, model.TenLine),
		remark(`( set | segment ) [ of cell ] not overlap [ and on line cell be part of set ]`, model.TenLine),
		predicate(`[ either ] [ be ] [ either ] ( increase or decrease | decrease or increase ) [ from 1 end to other ]`, line.is(model.EitherWayThermometer)),
		statement(`[ digit ( in | on ) ] [ 2 ] [ join ] ( ~diamond [ cell | end | endpoint | digit ] | endpoint ) [ ( of | at end of | join by | on ) @line ] ( differ by ATLEAST | contain [ digit with ] difference of ATLEAST | be ATLEAST apart ) !gap`, line.is(model.Lockout)),
		predicate(`( be | lie ) ( between or [ be ] equal to | equal to or between ) `+diamonds+` [ at end ] !inner`, line.not().is(model.Lockout)),
		predicate(`( ( be | lie ) outside [ of ] range ( of | define by | set by ) | be [ either ] ( larger than or smaller than | smaller than or larger than ) ) `+diamonds+` !inner`, line.is(model.Lockout)),
		statement(`[ digit ( in | on ) ] [ 2 ] [ join ] ~diamond [ cell | end | endpoint ] [ ( of | at end of | join by | on ) @line ] ( differ by | contain [ digit with ] difference of ) ATLEAST and [ other | remain ] CELL on @line [ join them ] `+
			`( not ( be | lie ) ( between or equal to | equal to or between ) | ( be | lie ) outside [ of ] range ( of | define by ) ) ( them | [ digit ( in | on ) ] ( diamond | endpoint ) [ digit ] | [ 2 ] digit )`, line.is(model.Lockout)),
	}
}

// regionSumPhrases are about lines that have one total in each box.
func regionSumPhrases() []phrase {
	const (
		cut   = `( [ thick ] BOX [ border ] divide @line | @line be divide by BOX border ) in [ multiple | line | smaller | #? ] segment | @line be divide in [ #? ] segment by BOX border [ line ]`
		again = `( if | where | when ) [ single ] ~line ( pass through | enter | visit | re enter | reenter | cross ) [ same ] BOX [ more than once | multiple time | double | again ]`
	)
	line := on(Line)
	rule := line.is(model.RegionSum)
	return []phrase{
		statement(`( `+cut+` ) ( ( where | wherein ) [ digit ( in | on ) ] segment [ on @line ] SAMESUM | digit SAMESUM | ( with | of ) ( same | equal ) ( sum [ of digit ] | #value ) | [ of which ] SAMESUM ) !visits`, rule),
		statement(`[ thick ] BOX border divide @line in equal sum segment !visits`, rule),
		predicate(`SUMTO n INBOX !boxed`, rule),
		statement(cut, line.claims(claimDivided)),
		statement(`@line be divide in ( segment ( with | of ) ( same | equal ) sum | equal sum segment ) by BOX border !visits`, rule),
		predicate(`( SAMESUM INBOX | INBOX SAMESUM ) [ count visit to BOX together !together ] !boxed`, rule.with(segmented)),
		predicate(`( be ( same | equal ) INBOX | INBOX be ( same | equal ) ) !boxed`, rule.with(segmented).needing(summed)),
		predicate(`be ( same | equal ) [ to eachother ] !bare`, rule.with(summed).needing(segmented)),
		{role: rolePlace, pattern: `for @line CELL on it`},
		predicate(`in BOX be ( same | equal ) INBOX !boxed`, rule.needing(summed)),
		predicate(`be same sum [ n ] INBOX !boxed`, rule.needing(summed)),
		statement(`CELL in BOX ( @line ( pass through | visit ) | on @line ) SAMESUM !boxed | CELL on @line in BOX [ VISITED ] SAMESUM !boxed`, rule),
		remark(`~line ( pass through | cross | visit | travel through ) ( multiple | more than 1 | several | atleast 2 ) [ of ] BOX [ in grid ]`, model.RegionSum),
		predicate(`INBOX on @line SAMESUM !boxed`, rule.with(segmented)),
		statement(`INBOX [ CELL ] on @line SAMESUM !boxed`, rule),
		statement(again+` ( [ join | different ] [ line ] ( segment | visit | pass | time | digit ) [ of @line ] [ in BOX ] ( sum [ to n ] | be ( sum | count | treat ) | count ) ( separately | independently ) | new segment ( be form | start ) )`, line.claims(claimEachVisit)),
		remark(`[ different ] ~line may [ or not ] ( contain | sum to ) different [ segment | region ] ( sum | digit | n ) [ ( for | of ) ( n | [ line ] segment ) | ( to | from ) eachother ] | ( [ segment ] sum | n | digit of n ) may [ or not ] ( be different | differ | vary ) ( ( for | on | between ) [ different ] line | from line to line ) | `+
			`[ different ] line neednot SAMESUM | sum ( be to | must ) be ( determine | deduce ) [ by solver ]`, model.RegionSum, model.RegionTotal, model.Zipper, model.EqualSums),
	}
}
