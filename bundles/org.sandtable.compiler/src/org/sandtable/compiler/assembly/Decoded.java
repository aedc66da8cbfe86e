package org.sandtable.compiler.assembly;

import java.util.List;

/**
 * An instruction read back from memory, in words that its assembler takes. Bytes that are no instruction come as data.
 *
 * @param references what its operands may stand for, in their order
 */
public record Decoded(int address, int size, String mnemonic, String operands, List<Reference> references) {
    public sealed interface Reference {}

    /** An address that is read, written or jumped to, or to which an index is added. */
    public record Address(int value) implements Reference {}

    /** An immediate word, which may be an address or a mere number. */
    public record Constant(int value) implements Reference {}

    /** An address in the 6809's direct page, wherever that is. */
    public record Direct(int offset) implements Reference {}

    /** One of the TMS9900's workspace. */
    public record WorkspaceRegister(String name) implements Reference {}

    public int end() {
        return address + size;
    }

    @Override
    public String toString() {
        return "%-5s %s".formatted(mnemonic, operands).strip();
    }
}
