-- Advances game time, records that this process lives, and leases the jobs that are due.
-- KEYS: time, processes, the format marker, then each job queue.
-- ARGV: process, lease, how long a silent process counts as alive, then the jobs wanted per queue.
-- Returns the game time and the marker, then for each queue its jobs and their due times.
local clock = redis.call('TIME')
local real = tonumber(clock[1]) * 1000 + math.floor(tonumber(clock[2]) / 1000)
local game, polled = string.match(redis.call('GET', KEYS[1]) or '0 0', '^(%d+) (%d+)$')
local gap = real - tonumber(polled)
-- A long gap is an outage, which must cost nobody time.
if gap > 1500 or gap < 0 then gap = 100 end
local now = tonumber(game) + gap

local function whole(number) return string.format('%.0f', number) end

redis.call('SET', KEYS[1], whole(now) .. ' ' .. whole(real))
redis.call('ZADD', KEYS[2], whole(now), ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', whole(now - tonumber(ARGV[3])))

local reply = { now, redis.call('GET', KEYS[3]) }
for queue = 4, #KEYS do
  local jobs, wanted = {}, ARGV[queue]
  if wanted ~= '0' then
    jobs = redis.call('ZRANGEBYSCORE', KEYS[queue], '-inf', whole(now), 'WITHSCORES', 'LIMIT', '0', wanted)
  end
  for job = 1, #jobs, 2 do
    redis.call('ZADD', KEYS[queue], whole(now + tonumber(ARGV[2])), jobs[job])
  end
  reply[#reply + 1] = jobs
end
return reply
