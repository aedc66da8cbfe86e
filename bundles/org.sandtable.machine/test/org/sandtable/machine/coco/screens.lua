-- Each N.bin is a monitor type and then writes of three bytes: address and value. N.png is the screen after them.
local machine = manager.machine
local memory = machine.devices[':maincpu'].spaces.program
local frame = 0

emu.register_frame_done(function()
  local screen, phase = frame // 5, frame % 5
  frame = frame + 1
  if phase == 4 then machine.screens[':screen']:snapshot(screen .. '.png') end
  if phase ~= 0 then return end
  local file = io.open(screen .. '.bin', 'rb')
  if not file then os.exit(0) end
  local bytes = file:read('a')
  machine.ioport.ports[':screen_config'].fields['Monitor Type'].user_value = bytes:byte(1)
  for at = 2, #bytes, 3 do
    local address, value = string.unpack('>I2B', bytes, at)
    memory:write_u8(address, value)
  end
end)
