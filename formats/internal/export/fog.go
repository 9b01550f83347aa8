package export

// FogTrigger is one entry of "triggereffect", which f-puzzles and SudokuPad documents share.
type FogTrigger struct {
	Trigger struct {
		Type string `json:"type"`
		Cell string `json:"cell"`
	} `json:"trigger"`
	Effect struct {
		Type  string `json:"type"`
		Cells string `json:"cells"`
	} `json:"effect"`
}
