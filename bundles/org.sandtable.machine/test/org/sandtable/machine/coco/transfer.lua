-- Runs memory.bin from $4000 until it stores a status at $3000, prints that and the buffer, and puts the disk away.
local machine = manager.machine
local cpu = machine.devices[':maincpu']
local memory = cpu.spaces.program
local started = false

emu.register_frame_done(function()
  if not started then
    started = true
    local bytes = io.open('memory.bin', 'rb'):read('a')
    for i = 1, #bytes do memory:write_u8(0x3000 + i - 1, bytes:byte(i)) end
    cpu.state['PC'].value = 0x4000
  elseif memory:read_u8(0x3000) ~= 0xFF then
    print(('status %02X'):format(memory:read_u8(0x3000)))
    io.write('buffer ')
    for address = 0x5000, 0x50FF do io.write(('%02x'):format(memory:read_u8(address))) end
    for _, image in pairs(machine.images) do
      if image.exists then image:unload() end
    end
    io.stdout:flush()
    os.exit(0)
  end
end)
