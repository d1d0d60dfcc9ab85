-- Applies a batch of commits, each only if all its guards hold. Returns "1" or "0" for each.
-- KEYS: this process's receipt.
-- ARGV: process, batch number, inbox prefix, then for each commit:
--   the number of guards, a key and a revision for each,
--   the number of arguments that follow, then each write as its length and its arguments.
local me, batch, inbox = ARGV[1], tonumber(ARGV[2]), ARGV[3]

-- A batch whose reply was lost comes again, and must get the same answer without a second effect.
local receipt = redis.call('GET', KEYS[1])
if receipt then
  local last, results = string.match(receipt, '^(%d+) (.*)$')
  if tonumber(last) >= batch then return results end
end

local results, at, size = {}, 4, #ARGV
while at <= size do
  local holds = true
  for _ = 1, tonumber(ARGV[at]) do
    holds = holds and redis.call('GETRANGE', ARGV[at + 1], '0', '7') == ARGV[at + 2]
    at = at + 2
  end
  local after = at + 2 + tonumber(ARGV[at + 1])
  at = at + 2
  while holds and at < after do
    local last = at + tonumber(ARGV[at])
    if ARGV[at + 1] == 'TELL' then
      -- Only the other processes that show the room hear of it. Without a body of its own, the
      -- message carries the value of the key named.
      local message
      for _, process in ipairs(redis.call('HKEYS', ARGV[at + 2])) do
        if process ~= me then
          message = message or ARGV[at + 3] .. (last > at + 3 and redis.call('GET', ARGV[last]) or '')
          redis.call('PUBLISH', inbox .. process, message)
        end
      end
    else
      redis.call(unpack(ARGV, at + 1, last))
    end
    at = last + 1
  end
  at = after
  results[#results + 1] = holds and '1' or '0'
end

local answer = table.concat(results)
redis.call('SET', KEYS[1], ARGV[2] .. ' ' .. answer, 'EX', '604800')
return answer
