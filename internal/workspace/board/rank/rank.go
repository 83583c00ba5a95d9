// Package rank makes the keys that order a column's cards, so that moving one
// card writes one row.
//
// A rank is a fraction between 0 and 1, written as hex digits in segments of
// eight, whose last segment is never zero. Ranks compare as their bytes do.
package rank

import (
	"fmt"
	"math/big"
	"strings"
)

const (
	segment = 8
	// stride is how far a new rank stands from the newer of its neighbours.
	// Halving each gap would add a digit for every four cards put in one spot;
	// striding fits 32,768 of them into a segment.
	stride = 1 << 16
	// maxLength is reached only by splitting one gap from alternate sides some
	// hundred times over.
	maxLength = 8 * segment
)

var one = big.NewInt(1)

// Between returns a rank after above and before below. An empty rank stands for
// that end of the column.
func Between(above, below string) string {
	for width := segment; ; width += segment {
		low, high := bounds(above, below, width)
		gap := new(big.Int).Sub(high, low)
		if gap.Cmp(one) <= 0 {
			continue
		}
		step := gap.Rsh(gap, 1)
		// A neighbour as long as the new rank, facing a shorter one, is the newest of a series.
		inSeries := (len(above) >= width) != (len(below) >= width)
		if inSeries && step.Cmp(big.NewInt(stride)) > 0 {
			step.SetInt64(stride)
		}
		if len(below) >= width {
			return trim(fmt.Sprintf("%0*x", width, high.Sub(high, step)))
		}
		return trim(fmt.Sprintf("%0*x", width, low.Add(low, step)))
	}
}

// Crowded reports whether a rank is so long that its neighbourhood should be spread.
func Crowded(rank string) bool { return len(rank) > maxLength }

// Neighbourhood returns bounds, both left out, around the longer ranks that
// share a rank's first segment.
func Neighbourhood(rank string) (from, to string) { return rank[:segment], rank[:segment] + "g" }

// Spread returns count ranks at even distances in the neighbourhood of from.
func Spread(from string, count int) []string {
	ranks, distance := make([]string, count), (int64(1)<<(4*segment))/int64(count+1)
	for i := range ranks {
		ranks[i] = fmt.Sprintf("%s%0*x", from, segment, int64(i+1)*distance)
	}
	return ranks
}

// bounds returns both ranks as whole numbers of width digits, rounded down.
func bounds(above, below string, width int) (low, high *big.Int) {
	if below == "" {
		return digits(above, width), new(big.Int).Lsh(one, uint(4*width))
	}
	return digits(above, width), digits(below, width)
}

func digits(rank string, width int) *big.Int {
	number, _ := new(big.Int).SetString((rank + strings.Repeat("0", width))[:width], 16)
	return number
}

func trim(rank string) string {
	for zero := strings.Repeat("0", segment); strings.HasSuffix(rank, zero); {
		rank = strings.TrimSuffix(rank, zero)
	}
	return rank
}
