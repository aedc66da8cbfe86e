-- Traces the driver and the batches of cases. Whenever the driver writes to $00FF, the batch that has run is
-- appended to after.bin and the next is loaded.
local machine = manager.machine
local cpu = machine.devices[':maincpu']
local memory = cpu.spaces.program
local after = io.open('after.bin', 'wb')
local batch, size = 0, 0

local function load(name, address)
  local file = io.open(name, 'rb')
  if not file then return nil end
  local bytes = file:read('a')
  for i = 1, #bytes do memory:write_u8(address + i - 1, bytes:byte(i)) end
  return #bytes
end

local function swap()
  for address = 0x100, 0x100 + size - 1 do after:write(string.char(memory:read_u8(address))) end
  load('vectors.bin', 0xFEEE)
  size = load(batch .. '.bin', 0x100)
  batch = batch + 1
  if not size then
    after:close()
    machine.debugger:command('trace off')
    os.exit(0)
  end
end

emu.register_frame_done(function()
  if tap then return end
  load('driver.bin', 0)
  tap = memory:install_write_tap(0xFF, 0xFF, 'swap', swap)
  cpu.state['PC'].value = 0
  machine.debugger:command(
    'trace trace.log,,noloop,{tracelog "%X %X %X %X %X %X %X %X %X|",totalcycles,pc,d,x,y,u,s,dp,cc}')
end)
