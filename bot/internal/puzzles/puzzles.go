// Package puzzles lists the puzzles. Each has a folder here, with all that the bot knows of it.
package puzzles

import (
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles/archery"
	"github.com/starshot/starshot/bot/internal/puzzles/banned"
	"github.com/starshot/starshot/bot/internal/puzzles/blocks"
	"github.com/starshot/starshot/bot/internal/puzzles/buildings"
	"github.com/starshot/starshot/bot/internal/puzzles/cache"
	"github.com/starshot/starshot/bot/internal/puzzles/cards"
	"github.com/starshot/starshot/bot/internal/puzzles/cave"
	"github.com/starshot/starshot/bot/internal/puzzles/chatroom"
	"github.com/starshot/starshot/bot/internal/puzzles/counting"
	"github.com/starshot/starshot/bot/internal/puzzles/crane"
	"github.com/starshot/starshot/bot/internal/puzzles/dart"
	"github.com/starshot/starshot/bot/internal/puzzles/delivery"
	"github.com/starshot/starshot/bot/internal/puzzles/dice"
	"github.com/starshot/starshot/bot/internal/puzzles/distancing"
	"github.com/starshot/starshot/bot/internal/puzzles/donuts"
	"github.com/starshot/starshot/bot/internal/puzzles/emoticons"
	"github.com/starshot/starshot/bot/internal/puzzles/expiry"
	"github.com/starshot/starshot/bot/internal/puzzles/filenames"
	"github.com/starshot/starshot/bot/internal/puzzles/gems"
	"github.com/starshot/starshot/bot/internal/puzzles/gifts"
	"github.com/starshot/starshot/bot/internal/puzzles/hiking"
	"github.com/starshot/starshot/bot/internal/puzzles/hotel"
	"github.com/starshot/starshot/bot/internal/puzzles/keypad"
	"github.com/starshot/starshot/bot/internal/puzzles/keys"
	"github.com/starshot/starshot/bot/internal/puzzles/lock"
	"github.com/starshot/starshot/bot/internal/puzzles/lzw"
	"github.com/starshot/starshot/bot/internal/puzzles/matrix"
	"github.com/starshot/starshot/bot/internal/puzzles/melody"
	"github.com/starshot/starshot/bot/internal/puzzles/mukbang"
	"github.com/starshot/starshot/bot/internal/puzzles/newid"
	"github.com/starshot/starshot/bot/internal/puzzles/numberwords"
	"github.com/starshot/starshot/bot/internal/puzzles/operators"
	"github.com/starshot/starshot/bot/internal/puzzles/pages"
	"github.com/starshot/starshot/bot/internal/puzzles/parking"
	"github.com/starshot/starshot/bot/internal/puzzles/personality"
	"github.com/starshot/starshot/bot/internal/puzzles/platforms"
	"github.com/starshot/starshot/bot/internal/puzzles/primes"
	"github.com/starshot/starshot/bot/internal/puzzles/queues"
	"github.com/starshot/starshot/bot/internal/puzzles/rectangles"
	"github.com/starshot/starshot/bot/internal/puzzles/reports"
	"github.com/starshot/starshot/bot/internal/puzzles/robot"
	"github.com/starshot/starshot/bot/internal/puzzles/secretmap"
	"github.com/starshot/starshot/bot/internal/puzzles/sheep"
	"github.com/starshot/starshot/bot/internal/puzzles/squeeze"
	"github.com/starshot/starshot/bot/internal/puzzles/stages"
	"github.com/starshot/starshot/bot/internal/puzzles/stones"
	"github.com/starshot/starshot/bot/internal/puzzles/tiling"
	"github.com/starshot/starshot/bot/internal/puzzles/track"
	"github.com/starshot/starshot/bot/internal/puzzles/training"
	"github.com/starshot/starshot/bot/internal/puzzles/traversal"
	"github.com/starshot/starshot/bot/internal/puzzles/tuple"
)

// All is the one list of puzzles. Commands, help, tables, dailies and the subcommands all derive from it.
func All() puzzle.List { return DrawnWith(picture.NewPool()) }

// DrawnWith is All, for a program that has other pictures to draw with the same pool.
func DrawnWith(pool *picture.Pool) puzzle.List {
	return puzzle.List{
		dart.New(pool),
		archery.New(pool),
		cards.New(pool),
		cache.New(pool),
		crane.New(pool),
		newid.New(),
		numberwords.New(),
		squeeze.New(pool),
		tuple.New(pool),
		operators.New(pool),
		counting.New(),
		primes.New(pool),
		reports.New(pool),
		chatroom.New(pool),
		parking.New(pool),
		expiry.New(pool),
		stages.New(pool),
		keypad.New(pool),
		secretmap.New(pool),
		blocks.New(pool),
		distancing.New(pool),
		track.New(pool),
		emoticons.New(pool),
		delivery.New(pool),
		dice.New(pool),
		gems.New(pool),
		lock.New(pool),
		sheep.New(pool),
		buildings.New(pool),
		platforms.New(pool),
		gifts.New(pool),
		donuts.New(pool),
		tiling.New(pool),
		personality.New(pool),
		queues.New(pool),
		training.New(pool),
		hiking.New(pool),
		matrix.New(pool),
		cave.New(pool),
		robot.New(pool),
		banned.New(pool),
		hotel.New(pool),
		stones.New(pool),
		lzw.New(pool),
		filenames.New(pool),
		keys.New(pool),
		mukbang.New(pool),
		traversal.New(pool),
		pages.New(pool),
		rectangles.New(pool),
		melody.New(pool),
	}
}
