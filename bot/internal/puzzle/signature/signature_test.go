package signature

import "testing"

func TestValuesAreComparedAndNotTheirSpelling(t *testing.T) {
	for _, c := range []struct {
		of      Type
		written string
		want    Value
	}{
		{One(Int), "37.0", "37"}, {One(Int), "-0", "0"}, {One(Int), `"37"`, ""}, {One(Int), "37.5", ""},
		{One(Int), "null", ""}, {One(Int), "NaN", ""}, {One(Int), "[1]", ""},
		{One(Long), "9223372036854775807", "9223372036854775807"}, {One(Long), "9223372036854775808", ""},
		{One(Long), "9007199254740992.0", "9007199254740992"}, {One(Long), "9007199254740994.0", ""},
		{One(Text), `"\ub2d8<"`, `"님<"`}, {One(Text), "37", ""}, {One(Text), "null", ""},
		{List(Int), "[0, 2.0,\t1]", "[0,2,1]"}, {List(Int), "-1", ""}, {List(Int), "[1,null]", ""}, {List(Int), "null", ""},
		{Type{Text, 3}, `[[["a", "b"], []]]`, `[[["a","b"],[]]]`}, {Grid(Int), "[1]", ""}, {Grid(Int), "[]", "[]"},
	} {
		if got, fits := c.of.Read(c.written); fits != (c.want != "") || fits && got != c.want {
			t.Errorf("%s as %s: got %s, %v", c.written, c.of.Java(), got, fits)
		}
	}
}

func TestAValueIsWrittenForEachLanguage(t *testing.T) {
	names, big := Of([][]string{{"null,[", "님\""}, nil}), Of([]int64{1 << 40})
	for got, want := range map[string]string{
		string(Of([][]int{nil, {1}})):        "[[],[1]]",
		Of("a,b").Spaced():                   `"a,b"`,
		Of([]string{"a,", ""}).Spaced():      `["a,", ""]`,
		One(Text).InJava(Of("\u007f\u0080")): "\"\u007f\\u0080\"",
		names.Spaced():                       `[["null,[", "님\""], []]`,
		Grid(Text).InWords(names):            "[ [ x6e756c6c2c5b xeb8b9822 ] [  ] ]",
		Grid(Text).InJava(names):             `new String[][]{new String[]{"null,[", "\ub2d8\""}, new String[]{}}`,
		List(Long).InJava(big):               "new long[]{1099511627776L}",
		List(Long).InCpp(big):                "std::vector<long long>{1099511627776LL}",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAStructIsASignature(t *testing.T) {
	type input struct {
		Count int64      `json:"n"`
		Rooms [][]string `json:"rooms"`
	}
	s := For[input, []int]()
	if s.Names() != "n, rooms" || s.Params[0].Type != One(Long) || s.Params[1].Type != Grid(Text) ||
		s.Result != List(Int) {
		t.Errorf("got %+v", s)
	}
	in, err := Fill[input]([]Value{"1099511627776", `[["a"],[]]`})
	if got := Join(Arguments(in), " "); err != nil || got != `1099511627776 [["a"],[]]` {
		t.Errorf("got %s, %v", got, err)
	}
}
