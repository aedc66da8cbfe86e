package org.sandtable.debug.change;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Seats;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.history.Input;
import org.sandtable.orders.types.Value;

/**
 * A game at the start of a side's turn, to be put into a program that has just booted.
 *
 * @param past the game's cues so far, of which the last is that turn's beginning
 * @param memories the seats' variables, by their globals' names
 */
public record Handover(List<Cue> past, Map<String, Value> memories) {
    /** The cue at which a game's driver is ready for it. */
    public static final String CUE = "handsOver";

    /** With the memories that the seats have in a running program. */
    static Handover of(List<Cue> past, Globals globals) {
        return new Handover(
                List.copyOf(past),
                globals.all().stream()
                        .filter(global -> global.storage() == Global.Storage.VARIABLE
                                && Seats.of(global.name()).isPresent())
                        .collect(Collectors.toMap(Global::name, global -> globals.read(global.name()))));
    }

    /** Sets the state record and the streams as they were at a cue. */
    static void restore(Cue cue, Globals globals) {
        cue.carried().forEach((name, bytes) -> globals.find(name).ifPresent(global -> globals.writeBytes(name, bytes)));
    }

    /** The writes to memory that put the game into this program. */
    public List<Input.Action> pokes(Image image) {
        var scratch = new ByteMemory();
        var globals = new Globals(image.debugTable().globals(), image.memoryMap(), scratch);
        Cue turn = past.get(past.size() - 1);
        memories.forEach((name, value) -> globals.find(name).ifPresent(global -> globals.write(name, value)));
        restore(turn, globals);
        return Stream.concat(memories.keySet().stream(), turn.carried().keySet().stream())
                .distinct()
                .sorted()
                .flatMap(name -> globals.find(name).stream())
                .<Input.Action>map(
                        global -> new Input.Poke(globals.addressOf(global), globals.readBytes(global.name())))
                .toList();
    }

    private record ByteMemory(byte[] bytes) implements Memory {
        ByteMemory() {
            this(new byte[SIZE]);
        }

        @Override
        public int peek(int address) {
            return bytes[address] & 0xFF;
        }

        @Override
        public void poke(int address, int value) {
            bytes[address] = (byte) value;
        }
    }
}
