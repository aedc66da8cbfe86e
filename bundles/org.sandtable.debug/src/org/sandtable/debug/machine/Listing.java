package org.sandtable.debug.machine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.session.Suspension;
import org.sandtable.games.Build;

/** A function's machine code as memory holds it, between the lines of source that it was made from. */
public record Listing(String title, List<Line> lines) {
    public sealed interface Line {}

    public record Source(Position position, String text) implements Line {}

    /** @param names what its operands stand for, if anything is known */
    public record Code(Decoded instruction, String bytes, String names) implements Line {
        public boolean contains(int address) {
            return address >= instruction.address() && address < instruction.end();
        }
    }

    /** The function that holds an address. Outside any function, a stretch from the address on. */
    public static Listing around(int address, Build build, Suspension stop) {
        return new Lister(build, stop, address).listing();
    }

    /** The index of the instruction that holds an address. */
    public OptionalInt indexOf(int address) {
        return IntStream.range(0, lines.size())
                .filter(index -> lines.get(index) instanceof Code code && code.contains(address))
                .findFirst();
    }

    /** The source that a line is, or comes under. */
    public Optional<Position> positionOf(int index) {
        return lines.stream()
                .limit(index + 1)
                .filter(Source.class::isInstance)
                .map(line -> ((Source) line).position())
                .reduce((earlier, later) -> later);
    }
}
