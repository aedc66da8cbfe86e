-- Prints MAME's reading of every opcode on the three pages, and of every postbyte.
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]

local function list(...)
  for i, byte in ipairs({...}) do memory:write_u8(0x1FFF + i, byte) end
  machine.debugger:command("dasm line.txt,2000,1")
  for line in io.lines("line.txt") do print("| " .. line) end
end

for byte = 0, 255 do
  if byte ~= 0x10 and byte ~= 0x11 then list(byte, 0x89, 0x12, 0x34) end
  list(0x10, byte, 0x89, 0x12, 0x34)
  list(0x11, byte, 0x89, 0x12, 0x34)
  list(0xA6, byte, byte * 37 % 256, 0x56)
  list(0x1F, byte)
  list(0x34 + byte % 4, byte)
end
io.stdout:flush()
os.exit(0)
