-- Carries on from the state of our emulator, prints how long that took, and leaves the last picture in last.png.
-- FRAMES and REDRAW are set above this text. The state is a file of writes, each a four-byte address and a value.
local machine = manager.machine
local cpu = machine.devices[':maincpu']
local write = {}

-- Lua cannot use this CPU's address space, so go to the chips. Video memory follows the 64K.
function write.ti99_4a(address, value)
  local function ram(tag) return emu.item(machine.devices[tag].items['0/m_pointer']) end
  if address > 0xFFFF then
    machine.devices[':vdp'].spaces.vram:write_u8(address & 0x3FFF, value)
  elseif address >> 10 == 0x20 then
    ram(':scratchpad'):write(address & 0xFF, value)
  else
    -- The card's order is >A000, >2000, >E000, >C000, and its even bytes are inverted.
    local cell = address & 0x7FFF ~ (address & 0x8000) >> 2
    ram(':ioport:peb:slot2:32kmem:ram32k'):write(cell, address & 1 == 0 and value ~ 0xFF or value)
  end
end

function write.coco3(address, value)
  cpu.spaces.program:write_u8(address, value)
end

local function takeOver()
  local writes = io.open('writes.bin', 'rb'):read('a')
  for at = 1, #writes, 5 do write[machine.system.name](string.unpack('>I4B', writes, at)) end
  for name, value in io.open('registers.txt'):read('a'):gmatch('(%u+)=(%d+)') do
    cpu.state[name].value = tonumber(value)
  end
  local monitor = machine.ioport.ports[':screen_config']
  if monitor then monitor.fields['Monitor Type'].user_value = 1 end -- RGB
end

local frame, emulated, host = 0
emu.register_frame_done(function()
  frame = frame + 1
  -- The CoCo's driver draws only the frames in which something has changed, so change the border.
  if REDRAW and machine.system.name == 'coco3' then write.coco3(0xFF9A, frame % 2) end
  if frame == 1 then
    takeOver()
    emulated, host = machine.time:as_double(), emu.osd_ticks()
  elseif frame > FRAMES then
    host = (emu.osd_ticks() - host) / emu.osd_ticks_per_second()
    print(('speed %f'):format((machine.time:as_double() - emulated) / host))
    machine.screens[':screen']:snapshot('last.png')
    io.stdout:flush()
    os.exit(0) -- MAME 0.251 often crashes in its own shutdown once Lua has a callback
  end
end)
