package org.sandtable.system.tests.backends;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Value;

/** Makes programs straight in the IR, with shapes of tree and crowds of locals that Orders source seldom gives. */
final class RandomIr {
    static final Position PLACE = new Position(Path.of("random"), 1, 1);
    static final int DATA_SIZE = 600;
    static final Global DATA = new Global(
            "test.data",
            new ArrayType(Primitive.WORD, DATA_SIZE / 2),
            Global.Storage.VARIABLE,
            new Value.Parts(List.of()));

    private static final int[] EDGES = {
        0, 0, 1, 1, 2, 3, 8, 10, 11, 15, 16, 23, 127, 128, 255, 255, 256, 0x7FFF, 0x8000, -256, -2, -1
    };

    private final Random random;
    private final List<Function> functions = new ArrayList<>();
    private final List<Local> locals = new ArrayList<>();

    /** Locals that hold an even address in the first 16 bytes of the data. They are no operands of arithmetic. */
    private final List<Local> pointers = new ArrayList<>();

    private final List<Mark.Kind> markKinds;
    private int nextId;
    private int marks;

    RandomIr(long seed) {
        this(seed, EnumSet.allOf(Mark.Kind.class));
    }

    RandomIr(long seed, Set<Mark.Kind> markKinds) {
        random = new Random(seed);
        this.markKinds = List.copyOf(markKinds);
    }

    Program program() {
        for (int left = random.nextInt(7); left >= 0; left--) {
            functions.add(function(left == 0 ? 0 : random.nextInt(4)));
        }
        return new Program(List.of(functions.get(functions.size() - 1).name()), functions);
    }

    private Function function(int pointerParameters) {
        locals.clear();
        pointers.clear();
        for (int left = random.nextInt(random.nextBoolean() ? 4 : 9); left > 0; left--) {
            newLocal(width());
        }
        var parameters = new ArrayList<>(locals);
        while (pointers.size() < pointerParameters) {
            parameters.add(random.nextInt(parameters.size() + 1), newPointer());
        }
        var turns = new Local(nextId++, "turns", width(), false);
        Width result = width();
        int count = 1 + random.nextInt(6);
        var blocks = new ArrayList<Block>();
        for (int label = 0; label < count; label++) {
            List<Instruction> instructions = label == 0 ? firstWrites(turns) : new ArrayList<>();
            for (int left = random.nextInt(random.nextInt(8) == 0 ? 20 : 4); left > 0; left--) {
                instructions.add(instruction());
            }
            Exit exit = exit(label, count);
            if (label > 0 && label < count - 1 && random.nextInt(4) == 0) {
                instructions.add(new Instruction.Assign(turns, new Binary(Op.ADD, new Read(turns), new Const(1))));
                exit = new Exit.Branch(Relation.LOWER, new Read(turns), new Const(3), label, label + 1);
            }
            blocks.add(new Block(label, instructions, exit));
        }
        return new Function("test.f" + functions.size(), PLACE, parameters, Optional.of(result), reachable(blocks));
    }

    private List<Instruction> firstWrites(Local turns) {
        var instructions = new ArrayList<Instruction>(List.of(new Instruction.Assign(turns, new Const(0))));
        for (int left = random.nextInt(3); left > 0; left--) {
            Expr value = pointer();
            instructions.add(new Instruction.Assign(newPointer(), value));
        }
        for (int left = random.nextInt(random.nextBoolean() ? 3 : 14); left > 0; left--) {
            Expr value = tree(2);
            instructions.add(new Instruction.Assign(newLocal(width()), value));
        }
        return instructions;
    }

    private static List<Block> reachable(List<Block> blocks) {
        var reached = new HashSet<>(Set.of(0));
        var kept = new ArrayList<Block>();
        for (Block block : blocks) {
            if (reached.contains(block.label())) {
                reached.addAll(block.exit().targets());
                kept.add(block);
            }
        }
        return kept;
    }

    /** Only ever forwards; loops are counted, so that every program ends. */
    private Exit exit(int label, int count) {
        if (label == count - 1 || random.nextInt(6) == 0) {
            return new Exit.Return(Optional.of(tree(random.nextInt(3))));
        }
        int target = random.nextInt(label + 1, count);
        return random.nextInt(5) == 0
                ? new Exit.Jump(target)
                : new Exit.Branch(pick(List.of(Relation.values())), tree(2), tree(1), target, label + 1);
    }

    private Instruction instruction() {
        Width width = width();
        int kind = random.nextInt(12);
        if (kind < 2 && !functions.isEmpty()) {
            Function callee = pick(functions);
            List<Local> fitting = locals.stream()
                    .filter(local -> local.width() == callee.result().get())
                    .toList();
            return new Instruction.Call(
                    fitting.isEmpty() ? Optional.empty() : Optional.of(pick(fitting)),
                    callee.name(),
                    callee.parameters().stream()
                            .map(parameter -> parameter.name().equals("p") ? pointer() : tree(random.nextInt(2)))
                            .toList());
        }
        if (kind == 2 && !pointers.isEmpty()) {
            return new Instruction.Assign(pick(pointers), pointer());
        }
        if (kind < 6 && !locals.isEmpty()) {
            Local target = pick(locals);
            return new Instruction.Assign(target, valueFor(new Read(target)));
        }
        if (kind < 9) {
            Expr address = address(width, 2);
            return new Instruction.Store(width, address, valueFor(new Load(width, address)));
        }
        if (kind == 9) {
            int size = width.size() * random.nextInt(1, 7);
            return random.nextBoolean()
                    ? new Instruction.Clear(address(width, 1), size, width)
                    : new Instruction.Copy(new Expr.Address(DATA, DATA_SIZE - size), address(width, 1), size, width);
        }
        Mark.Kind marked = pick(markKinds);
        List<Mark.Operand> values = marked == Mark.Kind.BOUNDS ? List.of(watched(), watched()) : List.of(watched());
        return new Mark(marked, PLACE, "mark " + marks++, values);
    }

    private Mark.Operand watched() {
        boolean fixed = locals.isEmpty() || random.nextInt(4) == 0;
        return new Mark.Operand(
                "value", Primitive.WORD, fixed ? new Const(random.nextInt(600)) : new Read(pick(locals)));
    }

    private Expr valueFor(Expr old) {
        return random.nextInt(3) == 0 ? new Binary(op(), old, tree(1)) : tree(random.nextInt(5));
    }

    private Expr tree(int depth) {
        int kind = random.nextInt(depth == 0 ? 5 : 12);
        if (kind < 3 && !locals.isEmpty()) {
            return new Read(pick(locals));
        }
        if (kind == 4 || kind == 5) {
            Width width = width();
            return new Load(width, address(width, depth));
        }
        if (kind < 4) {
            return new Const(random.nextInt(4) == 0 ? random.nextInt() : EDGES[random.nextInt(EDGES.length)]);
        }
        return new Binary(op(), tree(depth - 1), tree(depth - 1));
    }

    private Expr pointer() {
        Expr base = new Expr.Address(DATA, 2 * random.nextInt(2));
        return switch (random.nextInt(pointers.isEmpty() ? 2 : 5)) {
            case 0 -> base;
            case 1 -> new Binary(Op.ADD, new Binary(Op.AND, tree(1), new Const(12)), base);
            default -> new Read(pick(pointers));
        };
    }

    /** Short of the data's last bytes, so that a copy from there to the end never overlaps. */
    private Expr address(Width width, int depth) {
        int offset = width.size() * random.nextInt(4);
        Expr base = new Expr.Address(DATA, offset);
        if (!pointers.isEmpty() && random.nextBoolean()) {
            Expr pointer = new Read(pick(pointers));
            base = offset == 0 ? pointer : new Binary(Op.ADD, pointer, new Const(offset));
        }
        if (depth == 0 || random.nextInt(3) == 0) {
            return base;
        }
        Expr index = index(width, tree(depth - 1));
        return random.nextInt(4) == 0 ? new Binary(Op.ADD, base, index) : new Binary(Op.ADD, index, base);
    }

    private Expr index(Width width, Expr any) {
        return switch (random.nextInt(8)) {
            case 0 -> new Binary(Op.SHIFT_LEFT, new Binary(Op.AND, any, new Const(255)), new Const(1));
            case 1 ->
                new Binary(Op.MULTIPLY, new Binary(Op.AND, any, new Const(pick(List.of(7, 15, 31)))), new Const(12));
            default -> new Binary(Op.AND, any, new Const(pick(List.of(8, 8, 32, 256, 512)) - width.size()));
        };
    }

    private Op op() {
        return pick(random.nextBoolean() ? List.of(Op.values()) : List.of(Op.ADD, Op.SUBTRACT, Op.AND, Op.OR, Op.XOR));
    }

    private Local newLocal(Width width) {
        var local = new Local(nextId++, "v", width, random.nextInt(5) == 0);
        locals.add(local);
        return local;
    }

    private Local newPointer() {
        var local = new Local(nextId++, "p", WORD, false);
        pointers.add(local);
        return local;
    }

    private Width width() {
        return random.nextBoolean() ? BYTE : WORD;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
