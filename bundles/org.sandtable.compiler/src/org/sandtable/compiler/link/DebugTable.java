package org.sandtable.compiler.link;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

/**
 * What leads from machine code back to Orders.
 *
 * @param sites those that share an address are in the order in which the program passes them
 */
public record DebugTable(List<Code> code, List<Site> sites, Map<Global, Integer> globals) {
    /**
     * A function or routine as linked.
     *
     * @param homes each holds while its local is live, inside the function's calls too
     * @param returnAddress where it is at the function's marks and inside its calls; empty if on top of the stack
     */
    public record Code(String name, Region region, Map<Local, Home> homes, Optional<Home> returnAddress) {}

    /** The mark is passed just before the instruction at the address runs. */
    public record Site(int address, Code code, Mark mark) {}

    public Optional<Code> codeAt(int address) {
        return code.stream().filter(each -> each.region().contains(address)).findFirst();
    }
}
