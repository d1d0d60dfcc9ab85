-- Tries the commands of a commit and a poll, so that a missing right is found before it matters.
-- KEYS: a key to write and delete. ARGV: a channel.
local commands = {
  { 'SET', '' }, -- first, because only a script's first write is refused for lack of memory
  { 'GETRANGE', '0', '7' }, { 'PEXPIRE', '1000' }, { 'EXPIRE', '1' }, { 'DEL' },
  { 'ZADD', '0', '' }, { 'ZRANGEBYSCORE', '0', '0' }, { 'ZREMRANGEBYSCORE', '1', '1' }, { 'ZREM', '' },
  { 'HSET', '', '' }, { 'HKEYS' }, { 'HDEL', '' },
}
for _, command in ipairs(commands) do redis.call(command[1], KEYS[1], unpack(command, 2)) end
redis.call('TIME')
redis.call('PUBLISH', ARGV[1], '')
