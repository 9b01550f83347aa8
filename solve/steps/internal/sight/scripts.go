package sight

func (l *Light) scripts() []Fact { return nil }
