package settings

import (
	_ "embed" // for the list of zones
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // every listed zone must load without system zone files
	"unicode"
)

// zoneList has a line for each zone: its name, then other names for it, with commas between. The likeliest come first.
// Go can load a zone but cannot list them, and the list also keeps out names such as "Local",
// which depend on the machine.
//
//go:embed zones.txt
var zoneList string

// place is a zone, under one of its names.
type place struct{ zone, name string }

// The ways in which a name can match what was typed, the best first.
const (
	matchesWhole = iota
	matchesStart
	matchesPart
	matchKinds
)

// matchPlaces finds the names that hold some text, by how well they match.
func matchPlaces(typed string) (matches [matchKinds][]place) {
	typed = fold(typed)
	for line := range strings.Lines(zoneList) {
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

// findZone reads the whole name of a zone or a city.
func findZone(typed string) (zone string, found bool) {
	if whole := matchPlaces(typed)[matchesWhole]; len(whole) > 0 {
		return whole[0].zone, true
	}
	return "", false
}

// searchPlaces returns the best matches, one for each zone.
func searchPlaces(typed string, most int) (found []place) {
	for _, matches := range matchPlaces(typed) {
		for _, match := range matches {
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
	if zone, known := c.loaded.Load(name); known {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		c.loaded.Store(name, zone)
	}
	return zone, err
}
