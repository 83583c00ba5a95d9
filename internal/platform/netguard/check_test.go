package netguard

import (
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheck(t *testing.T) {
	tests := []struct {
		reason            Reason
		public, asPrivate bool
		addresses         []string
	}{
		{"", true, true, []string{"8.8.8.8", "172.32.0.1", "100.128.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808"}},
		{Loopback, false, true, []string{"127.0.0.1", "127.9.9.9", "::1", "::ffff:127.0.0.1"}},
		{Private, false, true, []string{"10.0.0.1", "172.16.0.1", "192.168.1.1", "100.64.0.1", "fd12::1", "::ffff:10.0.0.1", "64:ff9b::a00:1"}},
		{Metadata, false, false, []string{
			"169.254.169.254", "::ffff:169.254.169.254", "64:ff9b::a9fe:a9fe", "100.100.100.200", "::ffff:100.100.100.200",
			"168.63.129.16", "192.0.0.192", "fd00:ec2::254", "fd00:ec2::254%eth0", "fd20:ce::254",
		}},
		{LinkLocal, false, false, []string{"169.254.170.2", "fe80::1", "fe80::1%eth0"}},
		{Multicast, false, false, []string{"224.0.0.1", "239.1.1.1", "ff02::1"}},
		{Reserved, false, false, []string{
			"0.0.0.0", "0.1.2.3", "::", "::ffff:0.0.0.0", "255.255.255.255", "192.0.2.1",
			"::a9fe:a9fe", "2002:a9fe:a9fe::", "2001::a9fe:a9fe", "64:ff9b:1::a9fe:a9fe", "::ffff:0:a9fe:a9fe",
		}},
	}
	for _, test := range tests {
		for _, address := range test.addresses {
			t.Run(address, func(t *testing.T) {
				for allowPrivate, allowed := range map[bool]bool{false: test.public, true: test.asPrivate} {
					err := check(netip.MustParseAddr(address), allowPrivate)
					if allowed {
						assert.NoError(t, err)
						continue
					}
					var refused *RefusedError
					require.ErrorAs(t, err, &refused)
					assert.Equal(t, test.reason, refused.Reason)
					assert.ErrorContains(t, err, string(test.reason))
				}
			})
		}
	}
}
