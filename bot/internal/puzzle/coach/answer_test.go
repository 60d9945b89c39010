package coach

import "testing"

func TestValuesAreComparedNotText(t *testing.T) {
	for text, want := range map[string]Answer{
		"37.0": "37", "-0": "0", "[0, 2.0,\t1]": "[0,2,1]", `"37"`: `"37"`, "37.5": "37.5",
		"null": "null", "[1,null]": "[1,null]", "true": "true", "crash": `"crash"`,
	} {
		if got := ReadReturned(text); got != want {
			t.Errorf("returned %s: got %s, want %s", text, got, want)
		}
	}
	for line, want := range map[string]Answer{
		"0 2 1": "[0,2,1]", "(0, 2, 1)\r": "[0,2,1]", "-1": "[-1]", "no idea": "no idea", "": `""`,
	} {
		if got := ReadPrinted(line, true); got != want {
			t.Errorf("printed %q: got %s, want %s", line, got, want)
		}
	}
	if got := ReadPrinted("3 7", false); got != "3 7" {
		t.Errorf("two numbers are no answer, but read as %s", got)
	}
}
