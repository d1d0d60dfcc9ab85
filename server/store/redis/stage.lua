-- Does a batch of writes for a restore, at the cost of one sync of Redis's file.
-- KEYS: any key of ours. ARGV: each write as its length and its arguments.
local at = 1
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
