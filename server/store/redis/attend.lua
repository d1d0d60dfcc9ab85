-- Records who this process has in each room, and reports who the others have.
-- An attendance is a number: 1 for seat 0, 2 for seat 1, and 4 for each spectator.
-- KEYS: processes.
-- ARGV: process, the prefixes of presence keys, rooms and inboxes, then each room's code and
--   attendance ("" to only look).
-- Returns, for each room, its revision and the attendance at other processes.
local me, here, room, inbox = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local alive = {}
for _, process in ipairs(redis.call('ZRANGE', KEYS[1], '0', '-1')) do alive[process] = true end

local reply = {}
for at = 5, #ARGV, 2 do
  local code, mine = ARGV[at], ARGV[at + 1]
  local key = here .. code
  local entries = redis.call('HGETALL', key)
  local stored, others, first, second, watchers = '0', {}, 0, 0, 0
  for entry = 1, #entries, 2 do
    local process, count = entries[entry], tonumber(entries[entry + 1])
    if process == me then
      stored = entries[entry + 1]
    elseif alive[process] then
      others[#others + 1] = process
      first = math.max(first, count % 2)
      second = math.max(second, math.floor(count / 2) % 2)
      watchers = watchers + math.floor(count / 4)
    else
      redis.call('HDEL', key, process)
    end
  end
  if mine ~= '' and mine ~= stored then
    if mine == '0' then
      redis.call('HDEL', key, me)
    else
      redis.call('HSET', key, me, mine)
      redis.call('EXPIRE', key, '86400')
    end
    for _, process in ipairs(others) do redis.pcall('PUBLISH', inbox .. process, 'p' .. code) end
  end
  reply[#reply + 1] = redis.call('GETRANGE', room .. code, '0', '7')
  reply[#reply + 1] = first + 2 * second + 4 * watchers
end
return reply
