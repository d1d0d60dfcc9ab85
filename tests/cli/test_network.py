from ipaddress import IPv4Interface

import pytest

from koikoi.cli.network import gateways_in_netstat, gateways_in_proc, on_the_default_route

LIBVIRT, VIRTUALBOX, DOCKER = "192.168.122.1/24", "192.168.56.1/24", "172.17.0.1/16"
TAILSCALE, WIFI, TETHER = "100.101.102.103/32", "10.0.5.23/16", "172.20.10.2/28"
LAPTOP = ["127.0.0.1/8", "169.254.3.4/16", LIBVIRT, VIRTUALBOX, DOCKER, TAILSCALE, TETHER, WIFI]

LINUX = """\
Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask		MTU	Window	IRTT
usb0	00000000	010A14AC	0003	0	0	1000	00000000	0	0	0
wlan0	00000000	0100000A	0003	0	0	600	00000000	0	0	0
tun0	00000000	0138A8C0	0003	0	0	0	00000080	0	0	0
virbr0	007AA8C0	00000000	0001	0	0	0	00FFFFFF	0	0	0
"""
MACOS = """\
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            172.20.10.1        UGScIg                en8
192.168.56         link#15            UC               vboxnet0      !
default            fe80::%utun0       UGcIg               utun0
"""
WINDOWS = """\
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.2    281
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.5.23     35
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
"""


def chosen(addresses, gateways):
    found = on_the_default_route([IPv4Interface(each) for each in addresses], gateways)
    return found and str(found)


@pytest.mark.parametrize(
    "gateways", [gateways_in_proc(LINUX), gateways_in_netstat(MACOS), gateways_in_netstat(WINDOWS)]
)
def test_the_address_on_the_default_route_is_chosen(gateways):
    assert chosen(LAPTOP, gateways) == "10.0.5.23"


def test_with_no_default_route_a_real_network_goes_before_a_virtual_one():
    assert chosen([LIBVIRT, VIRTUALBOX, TAILSCALE, WIFI], []) == "10.0.5.23"
    assert chosen(["127.0.0.1/8"], []) is None
