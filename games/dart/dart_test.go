package dart

import (
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

func TestEveryGameAgainstTheLiteralRules(t *testing.T) {
	type written struct {
		text, prize string
		points      int
	}
	var throws []written
	for n := range 11 {
		for ring, points := range []int{n, n * n, n * n * n} {
			for _, prize := range []string{"", "*", "#"} {
				throws = append(throws, written{strconv.Itoa(n) + "SDT"[ring:ring+1] + prize, prize, points})
			}
		}
	}
	// No stride shares a factor with the 99 throws, so a sample starts with each of them.
	stride, count, low, high := matchtest.Size(389, 13, 1), 0, 0, 0
	for code := range len(throws) * len(throws) * len(throws) {
		var texts [3]string
		var points [3]int
		for i := range points {
			throw := throws[code%len(throws)]
			code, texts[i], points[i] = code/len(throws), throw.text, throw.points
			if throw.prize == "#" {
				points[i] *= -1
			}
			for k := max(i-1, 0); throw.prize == "*" && k <= i; k++ {
				points[k] *= 2
			}
		}
		total := points[0] + points[1] + points[2]
		count, low, high = count+1, min(low, total), max(high, total)
		if count%stride != 0 {
			continue
		}
		text := texts[0] + texts[1] + texts[2]
		game, err := Parse(text)
		if err != nil || game.Total() != total || game.String() != text {
			t.Fatalf("%s: got %v = %d, %v; want %v", text, game, game.Total(), err, points)
		}
		for i, step := range game.Steps() {
			if step.Points != points[i] {
				t.Fatalf("%s: step %d has %d, want %d", text, i, step.Points, points[i])
			}
		}
	}
	if count != 970_299 || low != lowest || high != highest {
		t.Errorf("%d games, from %d to %d", count, low, high)
	}
}

func TestPublishedExamples(t *testing.T) {
	for input, want := range map[string]int{"1S2D*3T": 37, "1D2S#10S": 9, "1D2S0T": 3, "1S*2T*3S": 23,
		"1D#2S*3S": 5, "1T2D3D#": -4, "1D2S3T*": 59, "10T*10T*10T*": 10000, "10T#10T*0S*": 2000} {
		if game, err := Parse(input); err != nil || game.Total() != want {
			t.Errorf("%s = %d, %v; want %d", input, game.Total(), err, want)
		}
	}
}

func TestForms(t *testing.T) {
	for input, answer := range map[string]string{
		"4s5d#6t*": "", "4S 5D# 6T*": "", "4S, 5D#, 6T*": "", "4S + 5D# + 6T*": "", "4 S 5 D # 6 T *": "",
		`"4S5D#6T*"`: "", "‘4S5D#6T*’": "", "```4S5D#6T*```": "", `4S5D\#6T\*`: "", "４Ｓ５Ｄ＃６Ｔ＊": "",
		`print(solution("4S5D#6T*"))`: "", `String s1 = "4S5D#6T*";`: "", `["4S", "5D#", "6T*"]`: "",
		"Example 2: 4S5D#6T*": "", "예제 #1 4S5D#6T*": "", "darts 4S5D#6T*": "", "3. 4S5D#6T*": "", "\ufeff4S5D#6T*\r": "",
		`"4S5D#6T*" # 12`: "12", "4S5D#6T* # note": "", "4S5D#6T* // 12": "12", "4S5D#6T* /* 1S */": "",
		"4S5D#6T*\t386": "386", "| 4S5D#6T* | -4 |": "-4", `solution("4S5D#6T*") == 9`: "9", "4S5D#6T* -> 7": "7",
		"4S5D#6T*, answer: 7": "7", "2\t4S5D#6T*": "", "12\t4S5D#6T*\t386\t41 + 52 * (-1) * 2 + 63 * 2": "386",
		"| 1 | `4S5D#6T*` | 386 | 4¹ + 5² × -2 + 6³ × 2 |": "386",
	} {
		game, got, err := scan.One(input, shape(), read)
		if err != nil || game.String() != "4S5D#6T*" || got != answer {
			t.Errorf("%q: got %v, %q, %v; want answer %q", input, game, got, err, answer)
		}
	}
}

func TestRefusals(t *testing.T) {
	matchtest.Refuses(t, Parse, []matchtest.Refusal{
		{"", games.Empty, 0}, {`""`, games.Empty, 0}, {"hello", games.NoInput, 0},
		{"1S2D", ThrowCount, 4}, {`"1S2D"`, ThrowCount, 5}, {"1S2D3T4S", ThrowCount, 6}, {"1S 2D 3T 4S 5S", ThrowCount, 9},
		{"1S2D3T4", ExtraNumber, 6}, {"1S + 2D + 3T + 4", ExtraNumber, 15},
		{"11S2D3T", BadNumber, 0}, {"1S02D3T", BadNumber, 2},
		{"1S2X3T", BadRing, 3}, {"1S2D3", NoRing, 5}, {"1S2*3T", NoRing, 3},
		{"1S2D*#3T", TwoPrizes, 5}, {"1S2D3T**", TwoPrizes, 7}, {"S1D2T3", RingFirst, 0}, {"1SD2T", RingFirst, 2},
		{"-1S2D3T", games.Negative, 0}, {"1.5S2D3T", games.NotWhole, 0}, {".5S2D3T", games.NotWhole, 0},
		{"*1S2D3T", games.Unexpected, 0}, {"x1S2D3T", games.Unexpected, 0}, {"1S2D3T 4 5", games.Unexpected, 9},
		{"1|2D|3T", NoRing, 1}, {"1\t2D\t3T\t4S", NoRing, 1},
		{"1S2D3T\t32\t5", games.Unexpected, 10}, {"1S2D3T|32|1S+2D+4T", games.Several, 7},
		{strings.Repeat("1", games.MaxInput+1), games.TooLong, 0},
	})
	matchtest.Refuses(t, ParseAnswer, []matchtest.Refusal{
		{"3 7", games.NoNumber, 2}, {"3.7", games.NotWhole, 0}, {"- 4", games.Unexpected, 0},
		{"many", games.Unexpected, 0}, {"99999999999999999999", games.Unexpected, 0},
	})
}

func FuzzParse(f *testing.F) {
	matchtest.Fuzz(f, Parse, Game.String, "1S2D*3T", `solution("1D2S#10S") == 9`, "Example 1: １Ｓ 2D\\* 3T # x")
}
