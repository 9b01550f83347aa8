package lint

import (
	"testing"

	"github.com/gridlint/gridlint/model"
)

func TestEveryKindHasItsFlawsListed(t *testing.T) {
	for _, kind := range model.Kinds() {
		if _, listed := flawsOf[kind]; !listed {
			t.Errorf("flawsOf has no row for %s", kind)
		}
	}
}
