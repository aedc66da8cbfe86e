package org.sandtable.compiler.optimise;

import java.util.Optional;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;

/** A block that sets a local and jumps to where that is returned can return the value itself. */
final class ReturnEarly implements Pass {
    @Override
    public Function apply(Function function) {
        var flow = new Flow(function);
        return function.withEachBlock(block -> {
                    if (!(block.exit() instanceof Exit.Jump jump)
                            || block.instructions().isEmpty()) {
                        return block;
                    }
                    Block next = flow.block(jump.target());
                    Optional<Expr> last = block.instructions()
                            .get(block.instructions().size() - 1)
                            .result()
                            .map(Read::new);
                    boolean returnsLast = last.isPresent()
                            && Flow.isEmpty(next)
                            && next.exit().equals(new Exit.Return(last));
                    return returnsLast ? block.withExit(next.exit()) : block;
                })
                .withoutUnreachable();
    }
}
