package substitution

type walker struct{}
