package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sandtable.compiler.assembly.AssemblyException;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.OperandReader;
import org.sandtable.compiler.assembly.SourceLine;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;

/** Reads source in Motorola's syntax. */
final class Assembler {
    private static final Pattern REGISTER = Pattern.compile("(?i)(CC|DP|PC|[ABDXYUS])\\b");
    private static final Pattern BASE = Pattern.compile("(?i)[XYUS]\\b");
    private static final Pattern ACCUMULATOR_OFFSET = Pattern.compile("(?i)([ABD])\\s*,");
    private static final Pattern PROGRAM_COUNTER = Pattern.compile("(?i)PCR?\\b");

    /** How to read the rest of a line, for each mnemonic. */
    private static final Map<String, Reader> READERS = readers();

    private interface Reader {
        Item read(Assembler line);
    }

    private final SourceLine line;
    private final OperandReader operands;

    private Assembler(SourceLine line, Map<String, Term> placeholders) {
        this.line = line;
        operands = new OperandReader(line.operands(), OperandReader.Dialect.MOTOROLA, placeholders::get);
    }

    /** @param placeholders what each {@code {name}} stands for */
    static List<Item> read(String source, Position start, Map<String, Term> placeholders) throws LinkException {
        var items = new ArrayList<Item>();
        for (SourceLine line : SourceLine.read(source, start, READERS.keySet())) {
            items.add(new Item.Source(line.position()));
            if (!line.mnemonic().equals("EQU")) {
                line.label().map(Item.Label::new).ifPresent(items::add);
            }
            try {
                if (!line.mnemonic().isEmpty()) {
                    items.add(new Assembler(line, placeholders).item());
                }
            } catch (AssemblyException fault) {
                throw fault.at(line.position());
            }
        }
        return items;
    }

    private static Map<String, Reader> readers() {
        var readers = new HashMap<String, Reader>();
        for (Operation operation : Operation.values()) {
            for (Register register : operation.registers()) {
                readers.put(operation.name() + register, line -> line.step(operation, register));
            }
        }
        var branches = new HashMap<>(Map.of("BCC", Condition.BHS, "BCS", Condition.BLO));
        Arrays.stream(Condition.values()).forEach(condition -> branches.put(condition.name(), condition));
        branches.forEach((name, condition) -> {
            readers.put(name, line -> new Jump(condition, line.operands.term(), false));
            readers.put("L" + name, line -> new Jump(condition, line.operands.term(), true));
        });
        readers.put("FCB", line -> new Item.Data("FCB", 1, line.operands.list(line.operands::term)));
        readers.put("FDB", line -> new Item.Data("FDB", 2, line.operands.list(line.operands::term)));
        readers.put("FCC", line -> new Item.Data("FCB", 1, line.operands.text()));
        readers.put("RMB", line -> new Item.Space("RMB", line.operands.term()));
        readers.put("EQU", Assembler::equate);
        return readers;
    }

    private Item item() {
        Item item = READERS.get(line.mnemonic()).read(this);
        operands.expectEnd();
        return item;
    }

    private Item equate() {
        String name = line.label().orElseThrow(() -> new AssemblyException("EQU needs a label."));
        return new Item.Equate(name, operands.term());
    }

    private Item step(Operation operation, Register register) {
        Operand operand =
                switch (operation.form) {
                    case INHERENT -> Operand.EMPTY;
                    case UNARY -> register == NONE ? memory() : Operand.EMPTY;
                    case GENERAL -> operands.take("#") ? new Operand.Immediate(operands.term()) : memory();
                    case MEMORY -> memory();
                    case INDEXED -> indexed();
                    case MASK -> mask();
                    case LIST -> list(register);
                    case PAIR -> pair();
                };
        return new Step(operation, register, operand);
    }

    private Operand mask() {
        operands.expect("#");
        return new Operand.Immediate(operands.term());
    }

    private Operand list(Register stack) {
        List<Register> registers = operands.list(() -> register(REGISTER, "a register"));
        if (registers.contains(stack)) {
            throw new AssemblyException(stack + " cannot go on its own stack.");
        }
        return new Operand.Registers(Register.parts(registers.toArray(Register[]::new)));
    }

    private Operand pair() {
        Register from = register(REGISTER, "a register");
        operands.expect(",");
        Register to = register(REGISTER, "a register");
        if (from.width() != to.width()) {
            throw new AssemblyException(from + " and " + to + " differ in size.");
        }
        return new Operand.Pair(from, to);
    }

    private Operand indexed() {
        Operand operand = memory();
        if (operand instanceof Operand.Absolute) {
            throw new AssemblyException(line.mnemonic() + " needs an indexed operand, such as 1,X.");
        }
        return operand;
    }

    private Operand memory() {
        if (operands.take("#")) {
            throw new AssemblyException(line.mnemonic() + " cannot take an immediate value.");
        }
        if (!operands.take("[")) {
            return address();
        }
        Operand pointer = address();
        operands.expect("]");
        return new Operand.Indirect(pointer);
    }

    private Operand address() {
        if (operands.take(",")) {
            return withoutOffset();
        }
        Optional<Register> accumulator = operands.take(ACCUMULATOR_OFFSET).map(Assembler::named);
        if (accumulator.isPresent()) {
            return new Operand.Accumulated(base(), accumulator.get());
        }
        var size =
                operands.take("<") ? Operand.Size.BYTE : operands.take(">") ? Operand.Size.WORD : Operand.Size.SHORTEST;
        Term term = operands.term();
        if (!operands.take(",")) {
            return new Operand.Absolute(term, size);
        }
        return operands.take(PROGRAM_COUNTER)
                .<Operand>map(name -> new Operand.Relative(term, name.equalsIgnoreCase("PCR"), size))
                .orElseGet(() -> new Operand.Indexed(base(), term, size));
    }

    private Operand withoutOffset() {
        int step = operands.take("--") ? -2 : operands.take("-") ? -1 : 0;
        Register base = base();
        if (step == 0) {
            step = operands.take("++") ? 2 : operands.take("+") ? 1 : 0;
        }
        return step == 0 ? Operand.indexed(base, 0) : new Operand.Stepping(base, step);
    }

    private Register base() {
        return register(BASE, "X, Y, U or S");
    }

    private Register register(Pattern pattern, String description) {
        return named(operands.take(pattern).orElseThrow(() -> operands.expected(description)));
    }

    private static Register named(String name) {
        return Register.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
