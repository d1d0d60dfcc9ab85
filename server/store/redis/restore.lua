-- Moves a staged restore into place at one instant, so that no server ever sees half of it.
-- KEYS: processes. ARGV: our prefix, the live prefix, the staging prefix, the number of keys staged,
--   then the keys that even an unused store has.
-- Returns "done", "used" or "incomplete".
local ours, live, staging = ARGV[1], ARGV[2], ARGV[3]
local harmless, staged = {}, {}
for at = 5, #ARGV do harmless[ARGV[at]] = true end
for _, key in ipairs(redis.call('KEYS', ours .. '*')) do
  if string.sub(key, 1, #staging) == staging then
    staged[#staged + 1] = key
  elseif string.sub(key, 1, #live) ~= live and not harmless[key] then
    return 'used'
  end
end
if #staged ~= tonumber(ARGV[4]) then return 'incomplete' end

-- Processes are listed by the old game time, against which they could seem alive for ever.
redis.call('DEL', KEYS[1])
for _, key in ipairs(staged) do redis.call('RENAME', key, ours .. string.sub(key, #staging + 1)) end
return 'done'
