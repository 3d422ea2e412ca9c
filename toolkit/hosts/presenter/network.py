"""The addresses at which this machine can be reached."""

import socket
from ipaddress import ip_address

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def hosts_for_others(ip: str) -> list[str]:
    """The likeliest first: a school's or a home's network, before those of virtual machines."""
    import psutil  # slow to import

    if ip not in (EVERYWHERE, "::", ""):
        return [ip]
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(("docker", "br", "v", "tun", "utun", "tap")), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and not is_loopback(each.address)
    ]
    found.sort(key=lambda each: (each[0], ip_address(each[1]).is_link_local))
    return [address for _, address in found] or [LOOPBACK]
