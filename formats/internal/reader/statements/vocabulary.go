package statements

import "strings"

// synonyms lists, a line each, a word of the grammar and those that stand for it.
// Plurals and the endings -ed and -ing need no entry.
//
// "Value" is a digit: where it means something else, as under doublers, the
// sentence that says so is unread.
const synonyms = `
digit number value numeral integer entry entries
cell field
make made
below under beneath underneath
act function
sudoku suduko soduko soduku
sum total add totalling totalled summing summed
be is are was been being
contain have has hold include including having
show constitutes give gave indicate represent display denote tell says specify specifies signify signifies provide mean
given shown indicated marked displayed provided written specified stated listed drawn printed labelled labeled designated depicted noted
join separate connect link attach
own accompanying corresponding respective associated relevant
adjacent neighbouring neighboring adjoining successive contiguous
neighbour neighbor
in inside within into
on along upon onto
same common identical identically matching
different distinct unique differing
repeat duplicate repetition recur
increase ascend rise grow climb
decrease descend fall
larger greater higher bigger taller
smaller lower lesser shorter
largest greatest highest biggest
smallest lowest
large big
thick wide thicker
thin thinner narrow
small tiny
middle centre center central midpoint medium mid
box block nonet
border boundary boundaries
mark marking markings
set group string run series collection
segment section portion stretch piece
appear occur occurring found
place put write insert putting input
divide split break broken cut partition
may can could might
must should shall will
allow permit permitted permitting
normal basic standard classic regular usual ordinary traditional conventional classical
apply applies applied
rule constraint restriction
grid puzzle board
thermometer thermo
double twice 2x
orthogonally orthogonal
diagonally
direction way
toward towards
use using used
go goes going
finally lastly
forward forwards
backward backwards
downward downwards down
tip
flat flatmate flatmates
top upper
surround around
palindrome palindromic
entropic entropy
modular modulo mod
irregular jigsaw
grey gray silver
purple violet indigo
pink magenta fuchsia
lavender lilac mauve
gold golden
teal mint turquoise cyan aqua
peach salmon
beige tan
green lime
blue navy
light pale lighter
dark darker
dashed dotted
colour color
coloured colored highlighted tinted
sign symbol
lie lying sit sitting
enclose encompass
x xs xes
start begin beginning
line stripe
main principal major
v vs
xv xvs
vi vis
xi xis
product multiply multiplies multiplied
pill oval capsule
round circular
odd uneven
hollow unfilled
dot disc disk
difference gap
clear lift remove dispel disperse uncover reveal dissipate expose illuminate
cover obscure shroud hide hidden conceal
correct correctly
copy copies copied
eg ex
minimum min
maximum max
ie viz namely
nb
through thru
position location spot
`

// idioms lists, a line each, words in their dictionary forms and what replaces them.
const idioms = `
may not > not
must not > not
do not > not
does > do
never > not
be not > not be
not be allow to > not
not contain to > neednot
not need to > neednot
nor may they > nor
consecutive cell > adjacent cell
need not > neednot
not be require to > neednot
contain to > must
need to > must
be require to > must
be allow to > may
at least > atleast
no less than > atleast
no smaller than > atleast
larger than or equal to > atleast
equal to or larger than > atleast
for example > eg
for instance > eg
as an example > eg
in other word > ie
that be , > ie
that be to say > ie
each other > eachother
1 another > eachother
as well as > and
sum up > sum
sum together > sum
nonrepeating > non repeat
nonconsecutive > non consecutive
antiknight > anti knight
antiking > anti king
question mark > ?
left most > leftmost
sum sum > sum
be be > be
may only > only
1 and only 1 > 1
as well > also
up to 4 > 4
they they > they
in between > between
dashed line cage > cage
green green > green
teal green > teal
teal teal > teal
blue blue > blue
for the avoidance of doubt > nb
for clarity > nb
for convenience > nb
for reference > nb
to be clear > nb
not necessarily all > not all
not be necessarily consecutive > neednot be consecutive
back and forth > forward and backward
left top > top left
next to > adjacent to
black position > black dot
white position > white dot
irregular segment > irregular region
the the > the
in of a cage > in a cage
ie : > ie
filled with > fill with
filled in > fill in
no guesswork > no guess
nw se > top left to bottom right
sw ne > bottom left to top right
nw to se > top left to bottom right
sw to ne > bottom left to top right
knight ( in chess ) move > knight move
king ( in chess ) move > king move
totally normal > normal
middle point > middle
exact middle > middle
on top of > above
larger than or equal > atleast
atleast as large as > atleast
antidiagonal > anti diagonal
bulbless > bulb less
multiplication arrow > product arrow
grey bubble > grey circle
arithmetic show > average
, meaning > ie
re : > ie
at most once > atmostonce
no more than once > atmostonce
`

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen")

// softWords may stand anywhere in a phrase without changing its rule.
var softWords = wordSet(`the a an must do each every any all always also then its their this these those such that which
	whose strictly simply just individual additionally really actually absolute already freely likewise similarly indeed themselves both , ( )`)

// sweepingWords are soft except after "not".
var sweepingWords = wordSet("all each every always strictly just both")

// partitives make the "of" after them soft.
var partitives = wordSet("each all any either both")
