package statements

func compassPhrases() []phrase { return nil }
func ternaryPhrases() []phrase { return nil }
