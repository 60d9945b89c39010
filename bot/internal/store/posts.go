package store

import (
	"fmt"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
)

// PostLease is how long a post is left to whoever has claimed it.
const PostLease = 30 * time.Second

// PostKind says who writes a post. The values are stored.
type PostKind string

// Post is a message that must be posted once. The migration that made its table explains each field.
type Post struct {
	Kind              PostKind
	Subject           repaint.Subject
	Number            int
	Person            string
	Edition           int
	Language, Channel string
	IsSlow            bool
	OwedAt, TriedAt   time.Time
}

// ID is the same for all tries of a post.
func (p Post) ID() string { return fmt.Sprintf("%s/%s/%d/%s", p.Kind, p.Subject, p.Number, p.Person) }

func (t *Tx) addPost(p Post, now, due time.Time, ifKnown string) (bool, error) {
	changed, err := t.Change(
		`INSERT INTO posts (id, kind, subject, number, user_id, edition, language, channel_id, is_slow, owed_at, due_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (id) `+ifKnown,
		p.ID(), string(p.Kind), string(p.Subject), p.Number,
		NullIfEmpty(p.Person), p.Edition, p.Language, p.Channel, Bit(p.IsSlow),
		now.UnixMilli(), due.UnixMilli())
	return changed == 1, err
}

// OwePost has the bot make a post in its channel. It reports false if the post is known already.
func (t *Tx) OwePost(p Post, now time.Time) (bool, error) {
	return t.addPost(p, now, now, `DO NOTHING`)
}

// ClaimPost takes on a post, owed or not, for PostLease. It reports false if that is done, or somebody else's.
func (t *Tx) ClaimPost(p Post, now time.Time) (bool, error) {
	return t.addPost(p, now, now.Add(PostLease), `DO UPDATE SET due_at = $11, channel_id = $8 WHERE posts.due_at <= $10`)
}

// ClaimOwedPost is ClaimPost for one that DuePosts has listed. It returns the post as it was before, or ErrNotFound.
func (t *Tx) ClaimOwedPost(id string, now time.Time) (p Post, err error) {
	err = t.One(t.Locking(`SELECT kind, subject, number, edition, language, channel_id, owed_at, tried_at FROM posts
		WHERE id = $1 AND due_at <= $2 AND channel_id <> ''`), []any{id, now.UnixMilli()},
		&p.Kind, &p.Subject, &p.Number, &p.Edition, &p.Language, &p.Channel, Instant{&p.OwedAt}, Instant{&p.TriedAt})
	if err != nil {
		return Post{}, err
	}
	return p, t.Exec(`UPDATE posts SET due_at = $2, tried_at = COALESCE(tried_at, $3) WHERE id = $1`,
		id, now.Add(PostLease).UnixMilli(), now.UnixMilli())
}

// ReleasePost ends a claim, and stores the post's Channel and TriedAt. With the zero time, the post is done.
func (t *Tx) ReleasePost(p Post, due time.Time) error {
	return t.Exec(`UPDATE posts SET due_at = $2, channel_id = $3, tried_at = $4 WHERE id = $1 AND due_at IS NOT NULL`,
		p.ID(), Millis(due), p.Channel, Millis(p.TriedAt))
}

// DuePosts lists the slow or the live posts that the bot owes, the earliest first.
func (t *Tx) DuePosts(isSlow bool, now time.Time, limit int) ([]string, error) {
	return All(t, Itself[string], `SELECT id FROM posts WHERE is_slow = $1 AND due_at <= $2 AND channel_id <> ''
		ORDER BY due_at LIMIT $3`, Bit(isSlow), now.UnixMilli(), limit)
}
