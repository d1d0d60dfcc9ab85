"""What Redis's errors and settings mean for a club, and what to do about each."""

from collections.abc import Mapping

from ..errors import Rejected, StoreError, Unavailable

AWAY = "check that Redis is running and that this machine can reach it"
_RIGHTS = "give the Redis user these rights: +@all ~{koikoi}:* &{koikoi}:*"
_PASSWORD = "put the right user and password in the Redis URL"

# Redis words an error differently inside a script and from version to version, so each of these is
# looked for anywhere in the text.
_KNOWN: tuple[tuple[tuple[str, ...], type[StoreError], str], ...] = (
    (("OOM ",), Rejected, "raise Redis's maxmemory"),
    (("MISCONF",), Rejected, "Redis cannot write to its disk: free some space, and read its log"),
    (("NOPERM", "no permissions", "user executing the script", "ACL failure"), Rejected, _RIGHTS),
    (("NOAUTH", "WRONGPASS", "uthenticat", "password"), Rejected, _PASSWORD),
    (("READONLY",), Unavailable, "this Redis is a replica: give the primary's address"),
    (("NOREPLICAS",), Unavailable, "bring a replica back, or lower min-replicas-to-write"),
    (("LOADING", "BUSY ", "MASTERDOWN"), Unavailable, AWAY),
)


def explain(text: str) -> StoreError:
    cause = text.partition(" script: ")[0] if " on @user_script" in text else text
    for signs, kind, remedy in _KNOWN:
        if any(sign in text for sign in signs):
            return kind(cause, remedy)
    return Rejected(cause)


def warnings(info: Mapping[str, str]) -> list[str]:
    """From INFO, and `appendfsync`. A setting that Redis does not disclose is not judged."""
    found = []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(
            f"Redis may evict players and matches when it is full (maxmemory-policy {policy}); "
            "set maxmemory-policy noeviction"
        )
    if info.get("aof_enabled") == "0":
        found.append(
            "Redis does not persist each move, and loses them when it restarts; "
            "set appendonly yes and appendfsync always"
        )
    elif (sync := info.get("appendfsync", "always")) != "always":
        found.append(
            f"Redis may lose its last moves in a power cut (appendfsync {sync}); "
            "set appendfsync always"
        )
    if int((version := info.get("redis_version", "7")).partition(".")[0]) < 7:
        found.append(f"Redis {version} is older than 7, the oldest that is tested; upgrade it")
    return found
