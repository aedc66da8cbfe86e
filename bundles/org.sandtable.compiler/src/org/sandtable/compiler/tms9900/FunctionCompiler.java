package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.tms9900.Register.R2;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.link.LinkException;

/**
 * Compiles a function. Which workspace suits it, and which half of its slot a byte, depends on all of its code, so it
 * is drafted each way and the cheapest draft is kept.
 */
final class FunctionCompiler {
    /** Only the most used bytes are tried, which bounds the work on a huge function. */
    private static final int BYTES_TRIED = 24;

    private FunctionCompiler() {}

    static Compiled compile(Function function, Map<String, Linkage> linkages) throws LinkException {
        var survey = new Survey(function, linkages);
        Draft best = IntStream.range(0, survey.isLeaf() ? 1 : Slot.WORKSPACES)
                .mapToObj(workspace -> draft(survey, workspace))
                .flatMap(Optional::stream)
                .min(Comparator.comparingLong(Draft::cost))
                .orElseThrow(
                        () -> new LinkException("%s: An expression in %s is too intricate for the TMS9900. Split it up."
                                .formatted(function.position(), function.name())));
        return finish(survey, withHighBytes(survey, best));
    }

    /** Keeps ever more registers from the locals, until the expressions have enough. */
    private static Optional<Draft> draft(Survey survey, int workspace) {
        for (int reserved = R2.number(); reserved <= Register.COUNT; reserved++) {
            Optional<Draft> draft =
                    new Selector(survey, new Allocator(survey, workspace, reserved).allocate()).select();
            if (draft.isPresent()) {
                return draft;
            }
        }
        return Optional.empty();
    }

    private static Draft withHighBytes(Survey survey, Draft first) {
        List<Local> bytes = survey.graph.byWeight().stream()
                .filter(local -> local.width() == BYTE)
                .limit(BYTES_TRIED)
                .toList();
        Draft best = first;
        for (Local local : bytes) {
            long cost = best.cost();
            best = new Selector(survey, best.allocation().withHighByte(local))
                    .select()
                    .filter(trial -> trial.cost() < cost)
                    .orElse(best);
        }
        return best;
    }

    private static Compiled finish(Survey survey, Draft draft) {
        Function function = survey.function;
        Allocation allocation = draft.allocation();
        int workspace = allocation.workspace();
        List<Item> items = Peephole.improve(Shortcuts.take(draft.items(), workspace));
        var unit = new Unit(function.name(), items, allocation.homes(), allocation.link());
        var clobbered = new HashSet<>(survey.clobberedByCalls);
        unit.registers(workspace).forEach(clobbered::add);
        allocation.homes().values().forEach(home -> clobbered.add(home.slot()));
        clobbered.add(allocation.link());
        List<Linkage.Parameter> parameters = function.parameters().stream()
                .map(local -> new Linkage.Parameter(allocation.homes().get(local), local.width()))
                .toList();
        var result = function.result().map(width -> new Linkage.Result(Slot.of(workspace, R2), width));
        return new Compiled(unit, new Linkage(workspace, parameters, result, clobbered, draft.testsResult()));
    }
}
