package people

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jonboulle/clockwork"
	"golang.org/x/time/rate"

	"github.com/deskmate/deskmate/internal/platform/fault"
	"github.com/deskmate/deskmate/internal/platform/secret"
)

const (
	// Wrong passwords allowed at once; each allowance refills in refillTime. An
	// address alone gets more, since a whole office or proxy may share it.
	attemptsPerAccountAndAddress = 10
	attemptsPerAccount           = 100
	attemptsPerAddress           = 300
	refillTime                   = 10 * time.Minute

	trackedAllowances = 50_000
)

// attempts slows the guessing of passwords. Each node counts for itself.
type attempts struct {
	clock      clockwork.Clock
	mu         sync.Mutex
	allowances *lru.Cache[string, *rate.Limiter]
}

func newAttempts(clock clockwork.Clock) *attempts {
	allowances, _ := lru.New[string, *rate.Limiter](trackedAllowances) // Only a size below 1 fails.
	return &attempts{clock: clock, allowances: allowances}
}

// spend takes an attempt from each allowance that applies, or from none.
func (a *attempts) spend(email, remoteAddress string) (refund func(), err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now, account := a.clock.Now(), secret.Hash(email) // A hash is short, whatever was typed.
	var spent []*rate.Reservation
	refund = func() {
		for _, reservation := range spent {
			reservation.CancelAt(now)
		}
	}
	for key, size := range map[string]int{
		account + remoteAddress: attemptsPerAccountAndAddress,
		account:                 attemptsPerAccount,
		remoteAddress:           attemptsPerAddress,
	} {
		reservation := a.allowance(key, size).ReserveN(now, 1)
		spent = append(spent, reservation)
		if reservation.DelayFrom(now) > 0 {
			refund()
			return nil, fault.TooOften("Too many wrong passwords. Try again in a minute.")
		}
	}
	return refund, nil
}

func (a *attempts) allowance(key string, size int) *rate.Limiter {
	limiter, known := a.allowances.Get(key)
	if !known {
		limiter = rate.NewLimiter(rate.Every(refillTime/time.Duration(size)), size)
		a.allowances.Add(key, limiter)
	}
	return limiter
}
