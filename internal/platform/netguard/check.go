package netguard

import (
	"fmt"
	"net/netip"
	"slices"

	"code.dny.dev/ssrf"
)

// A RefusedError reports an address that the guard would not connect to.
type RefusedError struct {
	Address netip.Addr
	Reason  Reason
}

func (e *RefusedError) Error() string {
	if e.Reason == Loopback || e.Reason == Private {
		return fmt.Sprintf("%s is a %s address, which only an instance administrator can allow", e.Address, e.Reason)
	}
	return fmt.Sprintf("%s is a %s address, which is never allowed", e.Address, e.Reason)
}

// A Reason is the kind of address that was refused.
type Reason string

// The reasons for a refusal. Only the first two can be lifted.
const (
	Loopback  Reason = "loopback"
	Private   Reason = "private network"
	Metadata  Reason = "cloud metadata"
	LinkLocal Reason = "link-local"
	Multicast Reason = "multicast"
	Reserved  Reason = "reserved"
)

var (
	publicOnly      = ssrf.New()
	carrierGradeNAT = netip.MustParsePrefix("100.64.0.0/10")

	// Several of these lie in ranges that would otherwise be private or public.
	metadataServices = []netip.Prefix{
		netip.MustParsePrefix("169.254.169.254/32"),     // Most clouds
		netip.MustParsePrefix("100.100.100.200/32"),     // Alibaba
		netip.MustParsePrefix("168.63.129.16/32"),       // Azure
		netip.MustParsePrefix("192.0.0.192/32"),         // Oracle
		netip.MustParsePrefix("fd00:ec2::/64"),          // AWS
		netip.MustParsePrefix("fd20:ce::254/128"),       // Google
		netip.MustParsePrefix("fd00:c1::a9fe:a9fe/128"), // Oracle
		netip.MustParsePrefix("fd00:42::42/128"),        // Scaleway
		netip.MustParsePrefix("fd00:a9fe:a9fe::1/128"),  // Akamai
	}
)

func check(address netip.Addr, allowPrivate bool) error {
	reason, isPublic := classify(destination(address))
	if isPublic || allowPrivate && (reason == Loopback || reason == Private) {
		return nil
	}
	return &RefusedError{Address: address, Reason: reason}
}

// destination undoes the IPv6 spellings of an IPv4 address that real networks
// use. The obsolete ones, such as 6to4 and Teredo, are refused whole as reserved.
func destination(address netip.Addr) netip.Addr {
	address = address.WithZone("").Unmap()
	if ssrf.IPv6NAT64Prefix.Contains(address) {
		return netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address
}

func classify(address netip.Addr) (reason Reason, isPublic bool) {
	switch {
	case slices.ContainsFunc(metadataServices, func(service netip.Prefix) bool { return service.Contains(address) }):
		return Metadata, false
	case address.IsLoopback():
		return Loopback, false
	case address.IsPrivate(), carrierGradeNAT.Contains(address):
		return Private, false
	case address.IsLinkLocalUnicast():
		return LinkLocal, false
	case address.IsMulticast():
		return Multicast, false
	case publicOnly.SafeAddr(address) != nil:
		return Reserved, false
	default:
		return "", true
	}
}
