-- Reads a page of a sorted set, highest first, with the document that each member names.
-- KEYS: the sorted set. ARGV: the documents' prefix, first rank, last rank.
local reply = {}
for _, member in ipairs(redis.call('ZREVRANGE', KEYS[1], ARGV[2], ARGV[3])) do
  reply[#reply + 1] = member
  reply[#reply + 1] = redis.call('GET', ARGV[1] .. member) or ''
end
return reply
