-- Counts one more use in a window that starts with the first. KEYS: the counter. ARGV: seconds.
local uses = redis.call('INCR', KEYS[1])
if uses == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return uses
