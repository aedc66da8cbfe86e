package org.sandtable.debug.recording;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Operand trees as text in postfix order, such as {@code local:3 global:12:0 ADD load:BYTE}. */
final class StoredTrees {
    private StoredTrees() {}

    static String write(Expr tree, ToIntFunction<Global> numbers) {
        return tree.accept(new Expr.Visitor<String>() {
            @Override
            public String constant(Expr.Const constant) {
                return "number:" + constant.value();
            }

            @Override
            public String address(Expr.Address address) {
                return "global:" + numbers.applyAsInt(address.global()) + ":" + address.offset();
            }

            @Override
            public String read(Expr.Read read) {
                return "local:" + read.local().id();
            }

            @Override
            public String load(Expr.Load load) {
                return load.address().accept(this) + " load:" + load.width().name();
            }

            @Override
            public String binary(Expr.Binary binary) {
                return binary.left().accept(this) + " " + binary.right().accept(this) + " "
                        + binary.op().name();
            }
        });
    }

    /** @param locals by their ids */
    static Expr read(String text, List<Global> globals, Map<Integer, Local> locals) {
        String[] words = text.split(" ");
        Checks.require(words.length <= 2 * Checks.DEEPEST, "operand");
        var stack = new ArrayDeque<Expr>();
        for (String word : words) {
            String[] parts = word.split(":");
            stack.push(
                    switch (parts[0]) {
                        case "number" -> new Expr.Const(Integer.parseInt(parts[1]));
                        case "global" ->
                            new Expr.Address(globals.get(Integer.parseInt(parts[1])), Integer.parseInt(parts[2]));
                        case "local" -> new Expr.Read(Objects.requireNonNull(locals.get(Integer.valueOf(parts[1]))));
                        case "load" -> new Expr.Load(Width.valueOf(parts[1]), stack.pop());
                        default -> {
                            Expr right = stack.pop();
                            yield new Expr.Binary(Op.valueOf(word), stack.pop(), right);
                        }
                    });
        }
        Checks.require(stack.size() == 1, "operand");
        return stack.pop();
    }
}
