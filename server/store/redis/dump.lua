-- Every lasting key at one instant: its name, its time to live, and a string or a sorted set.
-- KEYS: any key of ours. ARGV: our prefix, the prefix to leave out.
local reply = {}
for _, key in ipairs(redis.call('KEYS', ARGV[1] .. '*')) do
  if string.sub(key, 1, #ARGV[2]) ~= ARGV[2] then
    local value
    if redis.call('TYPE', key).ok == 'zset' then
      value = redis.call('ZRANGE', key, '0', '-1', 'WITHSCORES')
    else
      value = redis.call('GET', key)
    end
    reply[#reply + 1] = { key, redis.call('PTTL', key), value }
  end
end
return reply
