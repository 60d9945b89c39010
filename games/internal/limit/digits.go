package limit

// FitsDigits says whether a string has an ASCII form such as "HH:MM".
// Each letter of the form stands for one digit, and any other character for itself.
func FitsDigits(text, form string) bool {
	if len(text) != len(form) {
		return false
	}
	for i, want := range form {
		got := rune(text[i])
		wantsDigit := isAmong(want, "A-Z a-z")
		if wantsDigit && !isAmong(got, "0-9") || !wantsDigit && got != want {
			return false
		}
	}
	return true
}
