package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Register.R0;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.AssemblyException;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Layout;
import org.sandtable.compiler.assembly.OperandReader;
import org.sandtable.compiler.assembly.SourceLine;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Increment;
import org.sandtable.compiler.tms9900.Operand.Indirect;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** Reads assembly source in Texas Instruments' syntax. */
public final class Assembler {
    private static final Pattern REGISTER_NAME = Pattern.compile("(?i)R?(?:1[0-5]|\\d)\\b|\\{[\\w.\\s]*}");
    private static final Set<String> DIRECTIVES = names(Directive.values()).collect(Collectors.toSet());
    private static final Set<String> MNEMONICS =
            Stream.concat(DIRECTIVES.stream(), names(Opcode.values())).collect(Collectors.toSet());

    private enum Directive {
        DATA,
        BYTE,
        TEXT,
        BSS,
        EVEN,
        EQU
    }

    /** Pads to an even address. */
    static final Item EVEN =
            new Item.Space("BSS", new Term.Operation(Term.Operator.AND, new Term.Here('$'), new Term.Literal(1)));

    /** @param labels the values of the source's labels and equates */
    public record Assembled(byte[] bytes, Map<String, Integer> labels) {}

    private final Map<String, Term> addresses;
    private final Map<String, Register> registers;
    private final List<Item> items = new ArrayList<>();
    private boolean afterBytes;

    /** The maps say what a {@code {name}} may stand for. */
    Assembler(Map<String, Term> addresses, Map<String, Register> registers) {
        this.addresses = addresses;
        this.registers = registers;
    }

    /**
     * Assembles a text that stands alone.
     *
     * @param file names the source in errors
     * @param symbols values that the source may use by name
     */
    public static Assembled assemble(Path file, String source, int origin, Map<String, Integer> symbols)
            throws LinkException {
        List<Item> items = new Assembler(Map.of(), Map.of()).read(source, new Position(file, 1, 1));
        var layout = new Layout(items, origin, symbols);
        return new Assembled(layout.segment().bytes(), layout.labels());
    }

    List<Item> read(String source, Position start) throws LinkException {
        for (SourceLine line : SourceLine.read(source, start, MNEMONICS)) {
            try {
                add(line);
            } catch (AssemblyException fault) {
                throw fault.at(line.position());
            }
        }
        return items;
    }

    private void add(SourceLine line) {
        items.add(new Item.Source(line.position()));
        var reader = new OperandReader(line.operands(), OperandReader.Dialect.TEXAS_INSTRUMENTS, addresses::get);
        if (DIRECTIVES.contains(line.mnemonic())) {
            addDirective(Directive.valueOf(line.mnemonic()), line, reader);
        } else if (line.mnemonic().isEmpty()) {
            addLabel(line);
        } else {
            align(line);
            items.add(operation(Opcode.valueOf(line.mnemonic()), reader));
        }
        reader.expectEnd();
    }

    private void addDirective(Directive directive, SourceLine line, OperandReader reader) {
        switch (directive) {
            case EQU ->
                items.add(new Item.Equate(
                        line.label().orElseThrow(() -> new AssemblyException("EQU needs a label.")), reader.term()));
            case EVEN -> align(line);
            case DATA -> {
                align(line);
                items.add(new Item.Data("DATA", 2, reader.list(reader::term)));
            }
            case BYTE -> addBytes(line, new Item.Data("BYTE", 1, reader.list(reader::term)));
            case TEXT -> addBytes(line, new Item.Data("BYTE", 1, reader.text()));
            case BSS -> addBytes(line, new Item.Space("BSS", reader.term()));
        }
    }

    private void addBytes(SourceLine line, Item bytes) {
        addLabel(line);
        items.add(bytes);
        afterBytes = true;
    }

    /** As in TI's assembler, words move to an even address by themselves, and their line's label with them. */
    private void align(SourceLine line) {
        if (afterBytes) {
            items.add(EVEN);
            afterBytes = false;
        }
        addLabel(line);
    }

    private void addLabel(SourceLine line) {
        line.label().map(Item.Label::new).ifPresent(items::add);
    }

    private Operation operation(Opcode opcode, OperandReader reader) {
        var operands = new ArrayList<Operand>();
        for (Field field : opcode.fields) {
            if (!operands.isEmpty()) {
                reader.expect(",");
            }
            operands.add(
                    switch (field) {
                        case SOURCE, DESTINATION -> general(reader);
                        case REGISTER, SECOND_REGISTER -> register(reader);
                        case SHIFT -> new Immediate(reader.take("R0") ? new Term.Literal(0) : reader.term());
                        case BIT_COUNT, VECTOR, CRU_BIT, TARGET, IMMEDIATE -> new Immediate(reader.term());
                    });
        }
        return new Operation(opcode, operands);
    }

    private Operand general(OperandReader reader) {
        if (reader.take("*")) {
            Register pointer = register(reader);
            return reader.take("+") ? new Increment(pointer) : new Indirect(pointer);
        }
        if (!reader.take("@")) {
            return register(reader);
        }
        Term address = reader.term();
        if (!reader.take("(")) {
            return new Memory(address);
        }
        Register index = register(reader);
        if (index.equals(R0)) {
            throw new AssemblyException("R0 cannot be an index.");
        }
        reader.expect(")");
        return new Memory(address, Optional.of(index));
    }

    private Register register(OperandReader reader) {
        String name = reader.take(REGISTER_NAME).orElseThrow(() -> reader.expected("a register, R0 to R15,"));
        if (!name.startsWith("{")) {
            return new Register(Integer.parseInt(name.replaceAll("\\D", "")));
        }
        return Optional.ofNullable(registers.get(name.replaceAll("[{}\\s]", "")))
                .orElseThrow(() -> new AssemblyException(name + " is no register. An address needs an '@'."));
    }

    private static Stream<String> names(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Enum::name);
    }
}
