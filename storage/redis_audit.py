"""The settings without which Redis forgets moves."""

from redis.exceptions import ResponseError

from storage.redis_link import Link
from storage.store import Finding

WANTED = {
    "appendonly": ("yes", "a crash of Redis loses every move since its last snapshot"),
    "appendfsync": (
        "always",
        "a crash can lose confirmed moves: the last second or two with everysec, more with no",
    ),
    "maxmemory-policy": ("noeviction", "Redis may drop running games when it is short of memory"),
}


async def audit(link: Link) -> list[Finding]:
    server = f"Redis at {link.address}"
    try:
        actual = {name: (await link.call("CONFIG", "GET", name))[1].decode() for name in WANTED}
    except (ResponseError, IndexError):
        settings = ", ".join(f"{name} {value}" for name, (value, _) in WANTED.items())
        advice = f"Make sure, in redis.conf or with its provider, that it has: {settings}."
        return [Finding(False, f"{server} forbids CONFIG GET, so it cannot be checked. {advice}")]
    findings = []
    for name, (value, risk) in WANTED.items():
        fact = f"{server} has {name} {actual[name]}"
        remedy = f"Run CONFIG SET {name} {value}, and put '{name} {value}' in redis.conf."
        # A volatile policy evicts only keys that have a TTL, and ours have none.
        ok = actual[name] == value or actual[name].startswith("volatile-")
        findings.append(Finding(ok, f"{fact}." if ok else f"{fact}, so {risk}. {remedy}"))
    return findings
