"""The steps that must be atomic, in Lua. Each name holds a digest for EVALSHA."""

from hashlib import sha1

SOURCES: dict[str, str] = {}


def _script(source: str) -> str:
    digest = sha1(source.encode(), usedforsecurity=False).hexdigest()
    SOURCES[digest] = source
    return digest


COMMIT = _script("""
local record, records, alarms = unpack(KEYS)
local key, revision, data, alarm, expires = unpack(ARGV)
if (redis.call('HGET', record, 'revision') or '0') ~= revision then return 0 end
redis.call('HSET', record,
    'data', data, 'revision', revision + 1, 'alarm', alarm, 'expires', expires)
redis.call('ZADD', records, expires == '' and 'inf' or expires, key)
if alarm == '' then redis.call('ZREM', alarms, key) else redis.call('ZADD', alarms, alarm, key) end
return 1
""")

LEASE = _script("""
local alarms = KEYS[1]
local now, again, limit = unpack(ARGV)
local due = redis.call('ZRANGEBYSCORE', alarms, '-inf', now, 'LIMIT', 0, limit)
for _, key in ipairs(due) do redis.call('ZADD', alarms, again, key) end
return due
""")

# KEYS: a record or a board, its expiry index, then any other index that names it.
DROP_IF_EXPIRED = _script("""
local name, now = unpack(ARGV)
local expires = redis.call('ZSCORE', KEYS[2], name)
if not expires or tonumber(expires) > tonumber(now) then return end
redis.call('UNLINK', KEYS[1])
for index = 2, #KEYS do redis.call('ZREM', KEYS[index], name) end
""")

# The twin of Budget.spend. It is not worth an fsync, so it stays out of the append-only file.
SPEND = _script("""
redis.set_repl(redis.REPL_NONE)
local grants = KEYS[1]
local now, per_second, window = unpack(ARGV)
local oldest = redis.call('LINDEX', grants, 0)
while oldest and math.abs(now - oldest) >= tonumber(window) do
    redis.call('LPOP', grants)
    oldest = redis.call('LINDEX', grants, 0)
end
if redis.call('LLEN', grants) >= tonumber(per_second) then return oldest + window - now end
redis.call('RPUSH', grants, now)
return 0
""")

RANK = _script("""
local board, boards = unpack(KEYS)
local name, member, score, expires = unpack(ARGV)
if score == '' then
    redis.call('ZREM', board, member)
    if redis.call('EXISTS', board) == 0 then redis.call('ZREM', boards, name) end
else
    redis.call('ZADD', board, score, member)
    redis.call('ZADD', boards, expires, name)
end
""")

PLACE = _script("""
return {redis.call('ZCOUNT', KEYS[1], '-inf', '(' .. ARGV[1]), redis.call('ZCARD', KEYS[1])}
""")
