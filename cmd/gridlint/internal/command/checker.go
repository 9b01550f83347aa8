package command

import (
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/validate"
)

// checker holds the flags that say how a puzzle is checked.
type checker struct {
	options validate.Options
}

func newChecker(flags *pflag.FlagSet) *checker {
	k := &checker{validate.Options{Timeout: 30 * time.Second}}
	flags.BoolVar(&k.options.AssumeComplete, "assume-complete", false, "take it that nothing unread is a rule")
	flags.BoolVar(&k.options.Strict, "strict", false, "count whatever would be assumed as unread")
	flags.Var((*duration)(&k.options.Timeout), "timeout", "give up on a puzzle after this long")
	flags.VarP((*count)(&k.options.Jobs), "jobs", "j", "use this many cores in all (default: every core)")
	return k
}

// takeCores is how many cores there are to work with. It holds the garbage
// collector to them as well.
func (k *checker) takeCores() int {
	if k.options.Jobs == 0 {
		return runtime.GOMAXPROCS(0)
	}
	runtime.GOMAXPROCS(min(k.options.Jobs, runtime.GOMAXPROCS(0)))
	return min(k.options.Jobs, mostJobs)
}

// mostJobs keeps a slip of the finger from starting a million searches.
const mostJobs = 256
