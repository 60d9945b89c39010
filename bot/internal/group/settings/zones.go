package settings

import (
	"cmp"
	_ "embed" // for the list of zones
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // every listed zone must load without system zone files
	"unicode"
)

// Each list has a line for a zone: its name, then other names for it, with commas between.
// Go can load a zone but cannot list them, and the lists also keep out names such as "Local",
// which depend on the machine.
var (
	// commonNames has the likeliest zones first, and settles a name that the database gives to several.
	//go:embed zones.txt
	commonNames string
	//go:embed tzdata.txt
	databaseNames string
)

//go:generate sh -c "go run ./tzgen /usr/share/zoneinfo > tzdata.txt"

// place is a zone, under one of its names.
type place struct{ zone, name string }

// The ways in which a name can match what was typed, the best first.
const (
	matchesWhole = iota
	matchesStart
	matchesPart
	matchKinds
)

// matchPlaces finds the names in a list that hold some text, by how well they match.
func matchPlaces(list, typed string) (matches [matchKinds][]place) {
	typed = fold(typed)
	for line := range strings.Lines(list) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		names := strings.Split(strings.TrimSpace(line), ",")
		zone := names[0]
		for _, name := range slices.Insert(names, 0, cityOf(zone)) {
			switch folded := fold(name); {
			case folded == typed:
				matches[matchesWhole] = append(matches[matchesWhole], place{zone, name})
			case strings.HasPrefix(folded, typed) && !strings.Contains(name, "/"): // "am" is Amsterdam before all of America
				matches[matchesStart] = append(matches[matchesStart], place{zone, name})
			case strings.Contains(folded, typed):
				matches[matchesPart] = append(matches[matchesPart], place{zone, name})
			}
		}
	}
	return matches
}

// zonesCalled lists the zones of a whole name, the likeliest first.
func zonesCalled(typed string) (zones []string) {
	if name, _, isOffset := readOffset(typed); isOffset {
		return []string{name}
	} else if whole := matchPlaces(commonNames, typed)[matchesWhole]; len(whole) > 0 {
		return []string{whole[0].zone}
	}
	for _, p := range likeliestFirst(matchPlaces(databaseNames, typed)[matchesWhole]) {
		zones = append(zones, p.zone)
	}
	return slices.Compact(zones)
}

func likeliestFirst(places []place) []place {
	rank := func(p place) uint { return uint(strings.Index(commonNames, "\n"+p.zone)) } // one that is not there is last
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(rank(a), rank(b)) })
	return places
}

var offsetPattern = regexp.MustCompile(`^(?i:UTC|GMT)? ?([+-]) ?(\d\d?)(?::?(00|30|45))?$`)

// readOffset reads a zone such as "UTC+9", and returns the name under which that is stored.
func readOffset(typed string) (name string, seconds int, isOffset bool) {
	const earliest, latest = -12 * 3600, 14 * 3600
	parts := offsetPattern.FindStringSubmatch(strings.ReplaceAll(strings.TrimSpace(typed), "−", "-"))
	if parts == nil {
		return "", 0, false
	}
	hours, _ := strconv.Atoi(parts[2])
	minutes, _ := strconv.Atoi(parts[3])
	name = "UTC" + parts[1] + strconv.Itoa(hours)
	seconds = 3600*hours + 60*minutes
	if minutes > 0 {
		name += ":" + parts[3]
	}
	if parts[1] == "-" {
		seconds = -seconds
	}
	return name, seconds, seconds >= earliest && seconds <= latest
}

// searchPlaces returns the best matches, one for each zone.
func searchPlaces(typed string, most int) (found []place) {
	if name, _, isOffset := readOffset(typed); isOffset {
		return []place{{name, name}}
	}
	common := matchPlaces(commonNames, typed)
	other := matchPlaces(databaseNames, typed)
	for kind := range matchKinds {
		if len(found) < most {
			other[kind] = likeliestFirst(other[kind])
		}
		for _, match := range slices.Concat(common[kind], other[kind]) {
			if len(found) < most && !slices.ContainsFunc(found, func(p place) bool { return p.zone == match.zone }) {
				found = append(found, match)
			}
		}
	}
	return found
}

func cityOf(zone string) string {
	return strings.ReplaceAll(zone[strings.LastIndex(zone, "/")+1:], "_", " ")
}

// fold drops case and what stands between words, so that "new york" finds America/New_York.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("_-.'", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// zoneCache saves reading a zone's file for each request.
type zoneCache struct{ loaded sync.Map }

func (c *zoneCache) load(name string) (*time.Location, error) {
	if _, seconds, isOffset := readOffset(name); isOffset {
		return time.FixedZone(name, seconds), nil
	} else if zone, known := c.loaded.Load(name); known {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		c.loaded.Store(name, zone)
	}
	return zone, err
}

// distinct keeps the first of those zones whose clocks agree throughout the year from now.
func (c *zoneCache) distinct(names []string, now time.Time) (zones []*time.Location) {
	const weeks = 53
	seen := map[[weeks]int]bool{}
	for _, name := range names {
		zone, err := c.load(name)
		if err != nil { // it is newer than this machine's database
			continue
		}
		var offsets [weeks]int
		for week := range offsets {
			_, offsets[week] = now.AddDate(0, 0, 7*week).In(zone).Zone()
		}
		if !seen[offsets] {
			zones = append(zones, zone)
			seen[offsets] = true
		}
	}
	return zones
}
