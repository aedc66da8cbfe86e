package org.sandtable.compiler.lower;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;

/**
 * The part of a program that is the same whoever sits in its seats, lowered. It is a plain value that can be stored.
 *
 * @param seatCalls what the game's {@code seat} blocks call and it lacks, in the order in which they were met
 * @param tables its constants that have no names of their own, which the seats' code shares
 * @param builtIns the names of the built-in modules that were read for it
 */
public record GameCode(
        List<String> entryPoints,
        List<Callable> callables,
        List<SeatCall> seatCalls,
        List<Global> tables,
        Set<String> builtIns) {
    /**
     * @param name what the game's code calls it for now
     * @param function the full name of the declaration
     * @param entryPoint the first that leads to it
     */
    record SeatCall(String name, String function, boolean isBuiltIn, Owner seat, String entryPoint) {}

    /** @param callees what each of the {@link #seatCalls} turned out to be, by name */
    Stream<Callable> calling(Map<String, String> callees) {
        return callables.stream()
                .map(callable -> callable instanceof Function function
                        ? function.withEachInstruction(instruction -> redirect(instruction, callees))
                        : callable);
    }

    private static Instruction redirect(Instruction instruction, Map<String, String> callees) {
        return instruction instanceof Instruction.Call call && callees.containsKey(call.callee())
                ? new Instruction.Call(call.result(), callees.get(call.callee()), call.arguments())
                : instruction;
    }
}
