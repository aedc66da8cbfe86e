-- Carries on from the state of our emulator, prints how long that took, and leaves the last picture in last.png
-- and the memory from $A000 to $DFFF in last.bin. FRAMES and REDRAW are set above this text.
-- The state is a file of writes, each a four-byte address and a value.
local machine = manager.machine
local cpu = machine.devices[':maincpu']
local read, write = {}, {}

-- Lua cannot use this CPU's address space, so go to the chips. Video memory follows the 64K.
local function ram(tag) return emu.item(machine.devices[tag].items['0/m_pointer']) end

-- The card's order is >A000, >2000, >E000, >C000, and its even bytes are inverted.
local function card(address)
  return ram(':ioport:peb:slot2:32kmem:ram32k'), address & 0x7FFF ~ (address & 0x8000) >> 2, address & 1 == 0 and 0xFF or 0
end

function read.ti99_4a(address)
  local chips, cell, inverted = card(address)
  return chips:read(cell) ~ inverted
end

function write.ti99_4a(address, value)
  if address > 0xFFFF then
    machine.devices[':vdp'].spaces.vram:write_u8(address & 0x3FFF, value)
  elseif address >> 10 == 0x20 then
    ram(':scratchpad'):write(address & 0xFF, value)
  else
    local chips, cell, inverted = card(address)
    chips:write(cell, value ~ inverted)
  end
end

function read.coco3(address)
  return cpu.spaces.program:read_u8(address)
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
    local memory = io.open('last.bin', 'wb')
    for address = 0xA000, 0xDFFF do memory:write(string.char(read[machine.system.name](address))) end
    memory:close()
    io.stdout:flush()
    os.exit(0) -- MAME 0.251 often crashes in its own shutdown once Lua has a callback
  end
end)
