"""This machine's address on its local network. The routing table is read; nothing is sent."""

import contextlib
import re
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path

import ifaddr


def lan_address() -> IPv4Address | None:
    interfaces = [
        IPv4Interface((each.ip, each.network_prefix))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return on_the_default_route(interfaces, _gateways())


def on_the_default_route(
    interfaces: list[IPv4Interface], gateways: list[IPv4Address]
) -> IPv4Address | None:
    """With no default route, as on a network with no Internet, the likeliest private address."""
    usable = [each for each in interfaces if not each.is_loopback and not each.is_link_local]
    routed = [each for gateway in gateways for each in usable if gateway in each.network]
    # A virtual machine's or a container's bridge is the first address of its own network.
    usable.sort(key=lambda each: (not each.is_private, int(each) & 0xFF == 1))
    return next((each.ip for each in (*routed, *usable)), None)


def gateways_in_proc(table: str) -> list[IPv4Address]:
    """From Linux's /proc/net/route, the best first."""
    rows = [line.split() for line in table.splitlines()[1:]]
    defaults = sorted((int(row[6]), row[2]) for row in rows if row[7] == "00000000")
    return [IPv4Address(int(gateway, 16).to_bytes(4, sys.byteorder)) for _, gateway in defaults]


def gateways_in_netstat(table: str) -> list[IPv4Address]:
    """From `netstat -rn`. Windows ends each line with a metric; macOS lists the best first."""
    default = r"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+(?:\.\d+){3})\s.*?(?:\s(\d+))?\s*$"
    found = sorted(re.findall(default, table, re.MULTILINE), key=lambda row: int(row[1] or 0))
    return [IPv4Address(gateway) for gateway, _ in found]


def _gateways() -> list[IPv4Address]:
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return gateways_in_proc(Path("/proc/net/route").read_text())
        table = subprocess.check_output(["netstat", "-rn"], timeout=10, text=True, errors="replace")
        return gateways_in_netstat(table)
    return []
